import { expect, test } from 'vitest';
import { withPlainSpreads } from '../../scripts/plain-spreads.ts';

test('only objects that begin with a spread are changed', () => {
  const untouched = 'const {...rest} = {a: 1, ...b}; f("{...x}", [...y], /{...z}/);';
  expect(withPlainSpreads(untouched, 'script')).toBe(untouched);
  expect(withPlainSpreads('x = {...{...a}, b: {...c}};', 'script')).toBe(
    'x = {...null,...{...null,...a}, b: {...null,...c}};',
  );
});
