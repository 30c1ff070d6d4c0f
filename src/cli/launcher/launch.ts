#!/usr/bin/env node
// Runs the bundle of main.ts. Compiling it is near half of a start, so the first run of each command keeps V8's code.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import envPaths from 'env-paths';
import { WRONG_USAGE } from '../exit-statuses.ts';
import { CodeCache } from './code-cache.ts';

/** The build fills it in. It also makes this file CommonJS. */
declare const BUNDLE_CHECKSUM: number;

/** In a long run V8 drops the code that only the start needed. */
const LATEST_KEEPING = 60_000;

const filename = join(__dirname, 'bundle.js');

function cachePath(): string {
  const command = process.argv.slice(2).find((word) => /^(--)?[a-z]+$/.test(word)) ?? 'home';
  return join(envPaths('cka-trainer', { suffix: '' }).cache, 'code', command);
}

/** As late as can be, when V8 has also compiled the functions that the command calls. */
function keepCode(script: Script, cache: CodeCache): void {
  const onExit = (status: number): void => {
    if (status !== WRONG_USAGE) cache.write(script.createCachedData());
  };
  process.once('exit', onExit);
  setTimeout(() => {
    process.off('exit', onExit);
    cache.write(script.createCachedData());
  }, LATEST_KEEPING).unref();
}

const cache = new CodeCache(cachePath(), BUNDLE_CHECKSUM);
const cachedData = cache.read();
// Node 20 decodes a file this large faster from a Buffer than with the 'utf8' option.
const script = new Script(readFileSync(filename).toString(), { filename, cachedData });
if (!cachedData || script.cachedDataRejected) keepCode(script, cache);
script.runInThisContext()(require, filename);
