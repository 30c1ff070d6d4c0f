// V8 caches the code only of a plain script, which cannot await at its top level as Ink and its layout engine do.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';

/** Emscripten's loader has filled in its options when it returns, provided that this hook does not wait. */
function loadYogaAtOnce(indexPath: string): string {
  const loader = readFileSync(join(indexPath, '../../binaries/yoga-wasm-base64-esm.js'), 'utf8');
  const wasm = /;base64,([\w+/=]+)"/.exec(loader)?.[1];
  return `((options) => (loadYoga(options), options))({
    instantiateWasm(imports, receive) {
      receive(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from('${wasm}', 'base64')), imports));
    },
  })`;
}

/** With a release that awaits elsewhere, the build fails and names the place. */
export const synchronousInk: Plugin = {
  name: 'synchronous-ink',
  setup(bundler): void {
    bundler.onLoad({ filter: /yoga-layout[/\\]dist[/\\]src[/\\]index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace('await loadYoga()', () => loadYogaAtOnce(path)),
    }));
    // Ink awaits only its developer tools.
    bundler.onLoad({ filter: /[/\\]ink[/\\]build[/\\]reconciler\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('isDev()', 'false'),
    }));
  },
};
