import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sedFault } from '../../../src/shell/tools/sed-syntax.ts';

test.each([
  's|a/b|c|g; /x/,+2d',
  ':a;N;$!ba;s/\\n/,/g',
  '0,/name/{s/name: a/name: b/p}',
  '/^spec:/a\\  nodeName: worker-1; and / more',
  '\\,a/b,I!y/abc/xyz/;2q5',
  's/[/]/-/w out.txt',
])('%s is a sound script', (script) => {
  expect(sedFault([script])).toBeUndefined();
});

test('any text is either sound or has a fault at a place inside it', () => {
  const scripts = fc.string({ unit: fc.constantFrom(...'sy/\\[]{};,!$1adq \n') });
  fc.assert(
    fc.property(scripts, (script) => {
      const place = /^-e expression #1, char (\d+): /.exec(sedFault([script]) ?? '')?.[1] ?? 0;
      expect(Number(place)).toBeLessThanOrEqual(script.length);
    }),
    { seed: 1 },
  );
});
