import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonSyntaxError, parseJson } from '../../../src/base/json-syntax.ts';
import { parseYaml, YamlError } from '../../../src/base/yaml/read.ts';
import { checkSyntax } from '../../../src/base/yaml/syntax/check.ts';
import { toYaml } from '../../../src/base/yaml/write.ts';

const SEEDED = { seed: 1, numRuns: 100 };
const soup = (pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(''));

test('the syntax check accepts whatever kubectl writes, and keeps its meaning', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 4 }), (value) => {
      const text = toYaml(value);
      expect(parseYaml(checkSyntax(text))).toEqual(parseYaml(text));
    }),
    SEEDED,
  );
});

test('any text is read as YAML or refused with an error of its own', () => {
  fc.assert(
    fc.property(soup([...'a:-[]{},"\'#|>&*!?%\\\t\n ', ': ', '- ', '\n  ', '---\n']), (text) => {
      try {
        expect(parseYaml(text)).not.toBeUndefined();
      } catch (error) {
        expect(error).toBeInstanceOf(YamlError);
      }
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test('JSON is refused exactly where the language itself refuses it', () => {
  fc.assert(
    fc.property(soup([...'[]{},:"\\ \n1-.e', '"a"', 'true', 'nul']), (text) => {
      let expected: unknown;
      try {
        expected = JSON.parse(text);
      } catch {
        expect(() => parseJson(text)).toThrow(JsonSyntaxError);
        return;
      }
      expect(parseJson(text)).toEqual(expected);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
