// Bundles the trainer into dist/, so that it starts quickly and installs without dependencies.
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import type { CompiledBank } from '../src/trainer/bank/create-bank.ts';
import { readCurriculum, readQuestionFolder } from '../src/trainer/bank/read-folder.ts';
import { BUNDLE_OPTIONS } from './bundle-options.ts';
import { noticesOf } from './notices.ts';

function compileBank(): CompiledBank {
  const curriculum = readCurriculum('questions');
  const { entries, problems } = readQuestionFolder('questions', { curriculum });
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return { curriculum, entries };
}

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  ...BUNDLE_OPTIONS,
  metafile: true,
  entryPoints: { 'cka-trainer': 'src/cli/main.ts', 'verify-worker': 'src/cli/verify-worker.ts' },
  outdir: 'dist',
});
writeFileSync('dist/bank.json', JSON.stringify(compileBank()));
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesOf(metafile));
