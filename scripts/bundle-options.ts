import type { BuildOptions, Plugin } from 'esbuild';
import { quickStart } from './quick-start.ts';
import { synchronousInk } from './synchronous-ink.ts';
import { VIRTUAL_MODULES } from './virtual-modules.ts';

/** Optional parts of Ink and just-bash that the trainer never turns on. */
const UNUSED_PACKAGES = /^(react-devtools-core|sql\.js|run|@mongodb-js\/zstd|node-liblzma|guarded-fetch)$/;

const leaveOutUnusedPackages: Plugin = {
  name: 'leave-out-unused-packages',
  setup(bundler): void {
    bundler.onResolve({ filter: UNUSED_PACKAGES }, ({ path }) => ({ path, namespace: 'unused' }));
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
  plugins: [supplyVirtualModules, leaveOutUnusedPackages, quickStart, synchronousInk],
  logLevel: 'warning',
};

/** One script whose value is a function, as the launcher runs it. What is imported late is still evaluated late. */
export const SCRIPT_OPTIONS: BuildOptions = {
  ...BUNDLE_OPTIONS,
  splitting: false,
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { ...BUNDLE_OPTIONS.define, 'import.meta.url': 'launcherUrl' },
  banner: { js: '(function (require, launcherUrl) {' },
  footer: { js: '})' },
};
