// Vitest would transform each source file and read every import through a getter, which makes the simulator much slower.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vitest/config';
import { supplyVirtualModules } from './bundle-options.ts';
import { VIRTUAL_MODULES } from './virtual-modules.ts';

export const PREBUILT_FOLDER = '.prebuilt';

const SOURCE_IMPORT = /(?:from |import\()'(?:\.\.\/)+(src\/[^']+\.tsx?)'/g;

function sourcesThatTestsImport(): string[] {
  const tests = readdirSync('test', { recursive: true, encoding: 'utf8' }).filter((name) => /\.tsx?$/.test(name));
  const imports = tests.flatMap((name) => [...readFileSync(join('test', name), 'utf8').matchAll(SOURCE_IMPORT)]);
  return [...new Set(imports.map(([, path = '']) => resolve(path)))];
}

/** Bundles the source once, and gives the tests that in its place, for Node to load by itself. */
export function prebuiltSource(): Plugin {
  const sources = sourcesThatTestsImport();
  return {
    name: 'prebuilt-source',
    enforce: 'pre',
    async configResolved(): Promise<void> {
      rmSync(PREBUILT_FOLDER, { recursive: true, force: true });
      await build({
        entryPoints: sources,
        outbase: 'src',
        outdir: PREBUILT_FOLDER,
        bundle: true,
        splitting: true,
        sourcemap: true,
        packages: 'external',
        platform: 'node',
        format: 'esm',
        plugins: [supplyVirtualModules],
      });
    },
    resolveId(id, importer = '.'): string | undefined {
      if (VIRTUAL_MODULES.has(id)) return id;
      const path = resolve(dirname(importer), id);
      if (!sources.includes(path)) return undefined;
      return resolve(PREBUILT_FOLDER, relative('src', path).replace(/\.tsx?$/, '.js'));
    },
    load: (id) => VIRTUAL_MODULES.get(id)?.(),
  };
}
