import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderJsonPath } from '../../src/base/jsonpath/evaluate.ts';
import { JsonPathError, parseJsonPath } from '../../src/base/jsonpath/parse.ts';

const LIST = {
  items: [
    { name: 'a', port: 80, labels: { 'app.io/tier': 'db' } },
    { name: 'b', port: 443 },
    { name: 'c', port: 8080 },
  ],
};
const render = (path: string, data: unknown = LIST, strict = false) =>
  renderJsonPath(parseJsonPath(path), data, { strict });

test.each([
  ['{.items[*].name}', 'a b c'],
  ['{.items[-1].name} {.items[0:2].port}', 'c 80 443'],
  ['{..port}', '80 443 8080'],
  ['{.items[?(@.port>80)].name}', 'b c'],
  ['{.items[?(@.name=="a")].labels}', '{"app.io/tier":"db"}'],
  ['{.items[0].labels.app\\.io/tier}', 'db'],
  ["{.items[0]['name','port']}", 'a 80'],
  ['{range .items[*]}{.name}{"\\t"}{.port}{"\\n"}{end}', 'a\t80\nb\t443\nc\t8080\n'],
  ['{.nope}{.constructor}', ''],
])('JSONPath %s', (path, expected) => expect(render(path)).toBe(expected));

test('JSONPath names its mistakes', () => {
  expect(() => render('{.items')).toThrow('unclosed action');
  expect(() => render('{.items[5]}')).toThrow('array index out of bounds: index 5, length 3');
  expect(() => render('{.nope}', LIST, true)).toThrow('nope is not found');
});

test('a slice picks what the same slice of an array holds', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1 }), fc.nat(), (items, pick) => {
      const from = pick % items.length;
      return render(`{.items[${from}:]}`, { items }) === items.slice(from).join(' ');
    }),
    { seed: 1 },
  );
});

test('any path either renders or gives a JSONPath error', () => {
  const piece = fc.constantFrom(...'{ } . .. items name [ ] * ?( ) @ == " \' : , -1 0 range end \\'.split(' '), ' ');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        return typeof render(`{${pieces.join('')}}`) === 'string';
      } catch (error) {
        return error instanceof JsonPathError;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
