import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseYaml, readManifest, YamlError } from '../../src/base/yaml/read.ts';
import { toYaml } from '../../src/base/yaml/write.ts';

test('scalars are read as kubectl reads them', () => {
  expect(parseYaml('[yes, off, 0644, 1e3, ~, 2026-01-02, "1", 1:30]')).toEqual([
    true,
    false,
    420,
    1000,
    null,
    '2026-01-02',
    '1',
    '1:30',
  ]);
});

test('a manifest may have a byte-order mark, CRLF and empty documents', () => {
  expect([...readManifest('\ufeff---\r\na: 1\r\n---\r\n# none\r\n---\r\nb: 2\r\n')]).toEqual([{ a: 1 }, { b: 2 }]);
});

test('objects are written as kubectl writes them', () => {
  const object = { b: ['on', '80', '*', ''], a: { text: 'x\ny\n', none: {} } };
  expect(toYaml(object)).toBe('a:\n  none: {}\n  text: |\n    x\n    y\nb:\n- "on"\n- "80"\n- \'*\'\n- ""\n');
});

test('what is written reads back', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ay01 \n\t:#-\'"{[*é.', 'word '.repeat(9)) });
  const scalar = fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null));
  const record = fc.dictionary(fc.string(), fc.oneof(scalar, fc.array(scalar), fc.dictionary(text, scalar)));
  fc.assert(
    fc.property(record, (value) => {
      expect(parseYaml(toYaml(value))).toEqual(value);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('any text is either data or a YAML error', () => {
  const piece = fc.constantFrom(
    'a',
    ': ',
    '- ',
    '\n',
    '  ',
    '\t',
    '"',
    '[',
    '{',
    '&x ',
    '*x',
    '<<',
    '|',
    '!!int ',
    '---',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        return [...readManifest(pieces.join(''))].every((value) => value !== undefined);
      } catch (error) {
        return error instanceof YamlError;
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
