import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  canonicalQuantity,
  compareQuantities,
  milliOf,
  subtractQuantities,
  sumQuantities,
  unitsOf,
} from '../../src/base/quantity.ts';

const quantity = fc
  .tuple(fc.nat(99_999), fc.constantFrom('', '.5', '.25'), fc.constantFrom('', 'm', 'k', 'M', 'Ki', 'Mi', 'Gi', 'e3'))
  .map((parts) => parts.join(''));

test.each([
  ['0.5', '500m'],
  ['1.5Gi', '1536Mi'],
  ['1024Mi', '1Gi'],
  ['1000m', '1'],
  ['2000', '2k'],
  ['1GB', undefined],
  ['1gi', undefined],
  ['', undefined],
])('the quantity "%s" is stored as %s', (text, expected) => expect(canonicalQuantity(text)).toBe(expected));

test('CPU and memory are counted rounding up', () => {
  expect([milliOf('0.1'), milliOf('100u'), unitsOf('1Ki'), unitsOf('100m')]).toEqual([100, 1, 1024, 1]);
});

test('the canonical form keeps the amount', () => {
  fc.assert(
    fc.property(quantity, (text) => compareQuantities(canonicalQuantity(text), text) === 0),
    { seed: 1 },
  );
});

test('subtracting undoes adding', () => {
  const undoes = (a: string, b: string) => compareQuantities(subtractQuantities(sumQuantities([a, b]), b), a) === 0;
  fc.assert(fc.property(quantity, quantity, undoes), { seed: 1 });
});
