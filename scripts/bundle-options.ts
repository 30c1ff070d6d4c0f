import type { BuildOptions, Plugin } from 'esbuild';
import { plainSpreads } from './plain-spreads.ts';
import { quickStart } from './quick-start.ts';
import { leaveOutSideFiles } from './side-files.ts';
import { synchronousInk } from './synchronous-ink.ts';
import { VIRTUAL_MODULES } from './virtual-modules.ts';

/** Optional parts of Ink and just-bash that the trainer never turns on. */
const UNUSED_PACKAGES = /^(react-devtools-core|sql\.js|run|@mongodb-js\/zstd|node-liblzma|guarded-fetch)$/;

/** The large tools of just-bash that the shell has its own of, or does not offer. */
const UNUSED_TOOLS = /^\.\/chunks\/(curl|html-to-markdown|jq|js-exec|python3|rg|sqlite3|xan|yq)-\w+\.js$/;

const leaveOutUnusedPackages: Plugin = {
  name: 'leave-out-unused-packages',
  setup(bundler): void {
    for (const filter of [UNUSED_PACKAGES, UNUSED_TOOLS])
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'unused' }));
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

export const supplyVirtualModules: Plugin = {
  name: 'supply-virtual-modules',
  setup(bundler): void {
    bundler.onResolve({ filter: /^virtual:/ }, ({ path }) => ({ path, namespace: 'virtual' }));
    bundler.onLoad({ filter: /./, namespace: 'virtual' }, ({ path }) => ({ contents: VIRTUAL_MODULES.get(path)?.() }));
  },
};

// Bundled CommonJS packages still call require() for Node's own modules.
const REQUIRE_SHIM = `import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`;

/** All but what to bundle and where to put it. */
export const BUNDLE_OPTIONS: BuildOptions = {
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  define: { 'process.env.NODE_ENV': '"production"' },
  banner: { js: REQUIRE_SHIM },
  inject: ['scripts/quick-segmenter.ts'],
  plugins: [supplyVirtualModules, leaveOutUnusedPackages, quickStart, synchronousInk, plainSpreads],
  logLevel: 'warning',
};

/** Node starts a CommonJS file sooner than a module. What is imported late is still evaluated late. */
export const COMMONJS_OPTIONS: BuildOptions = {
  ...BUNDLE_OPTIONS,
  splitting: false,
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { ...BUNDLE_OPTIONS.define, 'import.meta.url': '__filename' },
  banner: {},
};

/** One script whose value is a function, as the launcher runs it. */
export const SCRIPT_OPTIONS: BuildOptions = {
  ...COMMONJS_OPTIONS,
  banner: { js: '(function (require, __filename) {' },
  footer: { js: '})' },
  plugins: [leaveOutSideFiles, ...(BUNDLE_OPTIONS.plugins ?? [])],
};
