import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CodeCache } from '../../src/cli/launcher/code-cache.ts';
import { temporaryFolder } from '../support/trainer.ts';

const [SOURCE, CODE] = [11, Buffer.from('compiled')];

test('code is given back only whole, and only for the text that it was made of', () => {
  const path = join(temporaryFolder(), 'cache', 'home');
  const cache = new CodeCache(path, SOURCE);
  expect(cache.read()).toBeUndefined();
  cache.write(CODE);
  expect(cache.read()).toEqual(CODE);
  expect(new CodeCache(path, 12).read()).toBeUndefined();

  const stored = readFileSync(path);
  for (const spoilt of [Buffer.alloc(0), stored.subarray(0, 6), Buffer.from(stored).fill(0, 2, 4)]) {
    writeFileSync(path, spoilt);
    expect(cache.read()).toBeUndefined();
  }
});

test('a place that cannot be written to is no error', () => {
  const cache = new CodeCache(join(temporaryFolder({ file: '' }), 'file', 'home'), SOURCE);
  cache.write(CODE);
  expect(cache.read()).toBeUndefined();
});
