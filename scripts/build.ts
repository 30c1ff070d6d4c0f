// Bundles the trainer into dist/, so that it starts quickly and installs without dependencies.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { build } from 'esbuild';
import type { CompiledBank } from '../src/trainer/bank/create-bank.ts';
import { readCurriculum, readQuestionFolder } from '../src/trainer/bank/read-folder.ts';
import { COMMONJS_OPTIONS, SCRIPT_OPTIONS } from './bundle-options.ts';
import { noticesOf } from './notices.ts';
import { SIDE_FILES } from './side-files.ts';

const BUNDLE = 'dist/bundle.js';

function compileBank(): CompiledBank {
  const curriculum = readCurriculum('questions');
  const { entries, problems } = readQuestionFolder('questions', { curriculum });
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return { curriculum, entries };
}

/** esbuild leaves them in regular expressions, and a single one makes V8 hold all of the text at twice the size. */
function escapeNonAscii(path: string): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
}

rmSync('dist', { recursive: true, force: true });
const bundle = await build({ ...SCRIPT_OPTIONS, metafile: true, entryPoints: ['src/cli/main.ts'], outfile: BUNDLE });
escapeNonAscii(BUNDLE);
const sideFiles = await build({ ...COMMONJS_OPTIONS, metafile: true, entryPoints: SIDE_FILES, outdir: 'dist' });
await build({
  ...COMMONJS_OPTIONS,
  define: { BUNDLE_CHECKSUM: String(crc32(readFileSync(BUNDLE))) },
  entryPoints: ['src/cli/launcher/launch.ts'],
  outfile: 'dist/cka-trainer.js',
});
writeFileSync('dist/package.json', JSON.stringify({ type: 'commonjs' }));
writeFileSync('dist/bank.json', JSON.stringify(compileBank()));
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesOf([bundle.metafile, sideFiles.metafile]));
