import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRequirement, matchesRequirements, parseSelector } from '../../src/base/labels.ts';

test.each([
  ['', true],
  ['app=web,tier==db', true],
  ['app!=web', false],
  ['env!=prod', true],
  ['tier in (db, cache),!env', true],
  ['tier notin (db)', false],
  ['app,rank>2', true],
])('-l "%s" matches: %s', (selector, expected) => {
  expect(matchesRequirements(parseSelector(selector), { app: 'web', tier: 'db', rank: '3' })).toBe(expected);
});

test('a selector without an operator is refused in the words of Kubernetes', () => {
  expect(() => parseSelector('a b')).toThrow("found 'b', expected: in, notin, =, ==, !=, gt, lt");
});

test('a selector reads the same after it is printed', () => {
  const word = fc.stringMatching(/^[a-h][a-h0-9]{0,4}$/);
  const term = fc
    .tuple(fc.constantFrom('K', '!K', 'K=V', 'K != V', 'K in (V, z)', 'K notin (V)'), word, word)
    .map(([form, key, value]) => form.replace('K', key).replace('V', value));
  fc.assert(
    fc.property(fc.array(term), (terms) => {
      const parsed = parseSelector(terms.join(','));
      expect(parsed).toHaveLength(terms.length);
      expect(parseSelector(parsed.map(formatRequirement).join(','))).toEqual(parsed);
    }),
    { seed: 1 },
  );
});
