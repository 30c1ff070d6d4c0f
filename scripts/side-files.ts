// Large modules that most runs never ask for. Each is a file beside the bundle, which is read whole at every start.
import type { Plugin } from 'esbuild';
import { DESCRIPTIONS_MODULE } from './descriptions.ts';
import { PAGES_MODULE } from './pages.ts';

/** By the name of the file. None may share a module that holds state with the bundle. */
export const SIDE_FILES: Readonly<Record<string, string>> = {
  jq: 'jq-wasm/inline',
  descriptions: DESCRIPTIONS_MODULE,
  pages: PAGES_MODULE,
};

export const leaveOutSideFiles: Plugin = {
  name: 'leave-out-side-files',
  setup(bundler): void {
    for (const [name, module] of Object.entries(SIDE_FILES)) {
      bundler.onResolve({ filter: new RegExp(`^${module}$`) }, () => ({ path: `./${name}.js`, external: true }));
    }
  },
};
