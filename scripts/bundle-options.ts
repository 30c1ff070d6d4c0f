import { mkdirSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildOptions, Plugin } from 'esbuild';

/** Optional parts of Ink and just-bash that the trainer never turns on. */
const UNUSED_PACKAGES = /^(react-devtools-core|ws|sql\.js|run|@mongodb-js\/zstd|node-liblzma|guarded-fetch)$/;

/** The large tools of just-bash that the shell has its own of, or does not offer. */
const UNUSED_TOOLS = /^\.\/chunks\/(curl|flag-coverage|html-to-markdown|jq|js-exec|python3|rg|sqlite3|xan|yq)-\w+\.js$/;

/** Packages with native code, which npm installs beside the bundle. */
const NATIVE_PACKAGES = ['@lydell/node-pty'];

const leaveOutUnusedPackages: Plugin = {
  name: 'leave-out-unused-packages',
  setup(bundler): void {
    for (const filter of [UNUSED_PACKAGES, UNUSED_TOOLS])
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'unused' }));
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

/** NAME.data.ts exports a function that reads files of the repository. The build runs it, and ships NAME.json. */
const storeData: Plugin = {
  name: 'store-data',
  setup(bundler): void {
    bundler.onLoad({ filter: /\.data\.ts$/ }, async ({ path }) => {
      const file = `${basename(path, '.data.ts')}.json`;
      const { default: read } = await import(pathToFileURL(path).href);
      mkdirSync('dist', { recursive: true });
      writeFileSync(`dist/${file}`, JSON.stringify(read()));
      return { contents: `export default () => requireAtRunTime('./${file}');` };
    });
  },
};

/** A script has no `import`, so what stays outside the bundle comes through the launcher's `require`. */
const requireExternals: Plugin = {
  name: 'require-externals',
  setup(bundler): void {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      isBuiltin(path) || NATIVE_PACKAGES.includes(path) ? { path, namespace: 'external' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'external' }, ({ path }) => ({
      contents: `module.exports = requireAtRunTime('${path}');`,
    }));
  },
};

const FOR_NODE: BuildOptions = { bundle: true, platform: 'node', target: 'node20.19', logLevel: 'warning' };

export const LAUNCHER_OPTIONS: BuildOptions = {
  ...FOR_NODE,
  entryPoints: ['src/cli/launcher/launch.ts'],
  outfile: 'dist/cka-trainer.js',
  format: 'cjs',
};

/** Node 20 caches the code of a script, but not of a module. So the module, which may await, is a function's body. */
export const BUNDLE_OPTIONS: BuildOptions = {
  ...FOR_NODE,
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/bundle.js',
  format: 'esm',
  banner: { js: `(async function (requireAtRunTime, __filename) { 'use strict';` },
  footer: { js: '})' },
  define: {
    'process.env.NODE_ENV': '"production"',
    'import.meta.url': '__filename',
    // The libraries need no network, and merely touching these makes Node load its HTTP client.
    fetch: 'undefined',
    'globalThis.Headers': 'undefined',
  },
  plugins: [leaveOutUnusedPackages, storeData, requireExternals],
};
