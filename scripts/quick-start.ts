// Some dependencies do work at load that the first frame or answer never needs. The bundle has them put it off.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

interface Patch {
  file: RegExp;
  from: string;
  to: string;
}

const PATCHES: readonly Patch[] = [
  {
    // Compiling the set of all emoji takes as long as starting Node. Each of them has one of the characters tested first.
    file: /string-width[/\\]index\.js$/,
    from: String.raw`const rgiEmojiRegex = /^\p{RGI_Emoji}$/v;`,
    to: String.raw`let allEmoji;
      const rgiEmojiRegex = {
        test: (text) => /[\p{Emoji_Presentation}\uFE0F]/u.test(text) && (allEmoji ??= new RegExp('^\\p{RGI_Emoji}$', 'v')).test(text),
      };`,
  },
  {
    // just-bash keeps this for its own curl, which the trainer does not use. Reading it makes Node load its HTTP client.
    file: /just-bash[/\\]dist[/\\]bundle[/\\]chunks[/\\]chunk-/,
    from: '=globalThis.Headers,',
    to: '=undefined,',
  },
];

/** V8 reads JSON several times faster than the same data written as code. */
function jsonModule(path: string): string {
  return `export default JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(readFileSync(path, 'utf8'))))});`;
}

export const quickStart: Plugin = {
  name: 'quick-start',
  setup(bundler): void {
    bundler.onLoad({ filter: /generated[/\\][^/\\]+\.json$/ }, ({ path }) => ({
      contents: jsonModule(path),
      loader: 'js',
    }));
    for (const { file, from, to } of PATCHES) {
      // A release that no longer has the text is bundled as it is, and only starts more slowly.
      bundler.onLoad({ filter: file }, ({ path }) => ({
        contents: readFileSync(path, 'utf8').replaceAll(from, () => to),
      }));
    }
  },
};
