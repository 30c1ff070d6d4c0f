// Bundles the trainer into dist/, so that it starts quickly and installs only the optional pseudo-terminal.
// With --source-maps, the bundle keeps its names and gets a map, for a profiler or a debugger.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { crc32 } from 'node:zlib';
import { build } from 'esbuild';
import { BUNDLE_OPTIONS, LAUNCHER_OPTIONS } from './bundle-options.ts';
import { noticesOf } from './notices.ts';

const { values } = parseArgs({ options: { 'source-maps': { type: 'boolean', default: false } } });
const readability = { sourcemap: values['source-maps'], minify: !values['source-maps'] };

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({ ...BUNDLE_OPTIONS, ...readability, metafile: true });
const checksum = crc32(readFileSync('dist/bundle.js'));
await build({ ...LAUNCHER_OPTIONS, ...readability, define: { BUNDLE_CHECKSUM: String(checksum) } });
writeFileSync('dist/package.json', JSON.stringify({ type: 'commonjs' }));
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesOf(metafile));
