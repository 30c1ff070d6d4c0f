#!/usr/bin/env node
// Runs the bundle of main.ts. Compiling it is near half of a start, so the first run of each command keeps V8's code.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { isMainThread } from 'node:worker_threads';
import envPaths from 'env-paths';
import { WRONG_USAGE } from '../exit-statuses.ts';
import { CodeCache, isWritable } from './code-cache.ts';

const filename = fileURLToPath(new URL('bundle.js', import.meta.url));
const source = readFileSync(filename);

function cachePath(): string {
  const command = process.argv.slice(2).find((word) => /^(--)?[a-z]+$/.test(word)) ?? 'home';
  const installed = dirname(filename);
  return join(
    isWritable(installed) ? join(installed, 'cache') : envPaths('cka-trainer', { suffix: '' }).cache,
    command,
  );
}

const cache = new CodeCache(cachePath(), source);
const cachedData = cache.read();
const script = new Script(source.toString('latin1'), { filename, cachedData });
if (isMainThread && (!cachedData || script.cachedDataRejected)) {
  // By then V8 has also compiled the functions that the command calls.
  process.on('exit', (status) => {
    if (status !== WRONG_USAGE) cache.write(script.createCachedData());
  });
}
script.runInThisContext()(createRequire(import.meta.url), import.meta.url);
