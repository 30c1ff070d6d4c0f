// V8 gives an object that begins with a spread a layout of its own, so that every later read of it is slow, and the
// simulator makes little else. With `...null` in front, which adds nothing, it is built like any other object.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import type { Plugin } from 'esbuild';

export function withPlainSpreads(code: string, sourceType: 'script' | 'module'): string {
  const starts: number[] = [];
  simple(parse(code, { ecmaVersion: 'latest', sourceType }), {
    ObjectExpression({ properties: [first] }): void {
      if (first?.type === 'SpreadElement') starts.push(first.start);
    },
  });
  const cuts = [0, ...starts.sort((a, b) => a - b)];
  return cuts.map((start, index) => code.slice(start, cuts[index + 1])).join('...null,');
}

/** It works on the finished files, since the minifier would take the addition out again. */
export const plainSpreads: Plugin = {
  name: 'plain-spreads',
  setup(bundler): void {
    bundler.initialOptions.metafile = true;
    const sourceType = bundler.initialOptions.format === 'esm' ? 'module' : 'script';
    bundler.onEnd(({ metafile }) => {
      for (const path of Object.keys(metafile?.outputs ?? {})) {
        writeFileSync(path, withPlainSpreads(readFileSync(path, 'utf8'), sourceType));
      }
    });
  },
};
