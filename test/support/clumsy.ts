import type { Random } from '../../src/base/random.ts';

const ODD_WORDS = [
  ...`'' ' ' - -- = a= =a a=b=c , a,,b / a/ /a a/b/c : a: . .. 0 -1 1.5 1e99 99999999999999999999 0s -5m NaN`.split(
    / (?!' )/,
  ),
  ...`__proto__ constructor toString __proto__=x constructor=x constructor/x null true é 日本 % %zz /etc /nowhere`.split(
    ' ',
  ),
  ...['{', '{}', '[]', '[', '(', '*', '\\', '{{', '{.a[', '{"spec":null}', '[null]', '{"metadata":1}'].map(
    (word) => `'${word}'`,
  ),
  ...'-A --all -oyaml -owide -oname -ojson --dry-run=client --dry-run=server --local --force -f -n -l --help'.split(
    ' ',
  ),
];

const ODD_VALUES = [
  null,
  null,
  '',
  'x',
  'constructor',
  '__proto__',
  0,
  -1,
  1.5,
  2 ** 31,
  true,
  [],
  [],
  {},
  {},
  [null],
  [{}],
  [''],
];
const ODD_KEYS = ['__proto__', 'constructor', 'toString', ''];

/** A command as it comes out when a word is dropped, doubled, cut short, swapped or wrong. */
export function mistype(command: string, random: Random): string {
  const [first = '', ...rest] = command.split('\n');
  const words: string[] = first.match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? [];
  const at = 1 + random.below(Math.max(1, words.length - 1));
  const word = words[at] ?? '';
  const odd = random.pick(ODD_WORDS);
  const slips = [
    [],
    [odd],
    [word, odd],
    [word, word],
    [random.pick(words)],
    [word.slice(0, random.below(word.length))],
    [word.replace(/[^=/:,]*$/, () => odd)],
    [word.replace(/(?<==).*/, () => odd)],
  ];
  return [words.toSpliced(at, 1, ...random.pick(slips)).join(' '), ...rest].join('\n');
}

function placesIn(value: unknown): [object, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]): [object, string][] => [[value, key], ...placesIn(inner)]);
}

/** A manifest as JSON, with one part missing, of the wrong type or under an odd key. */
export function mangle(manifest: object, random: Random): string {
  const copy = structuredClone(manifest);
  const [parent, key] = random.pick(placesIn(copy));
  const put = (name: string, value: unknown) => Reflect.defineProperty(parent, name, { value, enumerable: true });
  random.pick([
    () => Reflect.deleteProperty(parent, key),
    () => put(key, random.pick(ODD_VALUES)),
    () => put(key, random.pick(ODD_VALUES)),
    () => put(random.pick(ODD_KEYS), Reflect.get(parent, key)),
  ])();
  return JSON.stringify(copy);
}
