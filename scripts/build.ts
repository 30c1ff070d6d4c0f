// Bundles the trainer into dist/, so that it starts quickly and installs without dependencies.
import { rmSync, writeFileSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import type { CompiledBank } from '../src/trainer/bank/create-bank.ts';
import { readCurriculum, readQuestionFolder } from '../src/trainer/bank/read-folder.ts';
import { DESCRIPTIONS_MODULE, descriptionsModule } from './descriptions.ts';
import { quickStart } from './quick-start.ts';

/** Optional parts of Ink and just-bash that the trainer never turns on. */
const UNUSED_PACKAGES = /^(react-devtools-core|sql\.js|run|@mongodb-js\/zstd|node-liblzma|guarded-fetch)$/;

const leaveOutUnusedPackages: Plugin = {
  name: 'leave-out-unused-packages',
  setup(bundler): void {
    bundler.onResolve({ filter: UNUSED_PACKAGES }, ({ path }) => ({ path, namespace: 'unused' }));
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

const supplyDescriptions: Plugin = {
  name: 'supply-descriptions',
  setup(bundler): void {
    const filter = new RegExp(`^${DESCRIPTIONS_MODULE}$`);
    bundler.onResolve({ filter }, () => ({ path: 'descriptions', namespace: 'descriptions' }));
    bundler.onLoad({ filter: /./, namespace: 'descriptions' }, () => ({ contents: descriptionsModule() }));
  },
};

// Bundled CommonJS packages still call require() for Node's own modules.
const REQUIRE_SHIM = `import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`;

function compileBank(): CompiledBank {
  const curriculum = readCurriculum('questions');
  const { entries, problems } = readQuestionFolder('questions', { curriculum });
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return { curriculum, entries };
}

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { 'cka-trainer': 'src/cli/main.ts', 'verify-worker': 'src/cli/verify-worker.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  define: { 'process.env.NODE_ENV': '"production"' },
  banner: { js: REQUIRE_SHIM },
  plugins: [supplyDescriptions, leaveOutUnusedPackages, quickStart],
  logLevel: 'warning',
});
writeFileSync('dist/bank.json', JSON.stringify(compileBank()));
