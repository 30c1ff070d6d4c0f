import { compareText } from '../../base/text.ts';
import { joinLines, linesOf } from '../bytes.ts';
import { UsageError } from '../options.ts';
import { defineTool } from './tool.ts';

type Compare = (a: string, b: string) => number;

const ORDERING_LETTERS = [...'bfghnrV'];
const KEY = /^([1-9]\d*)(?:\.([1-9]\d*))?([bfghnrV]*)(?:,([1-9]\d*)(?:\.(\d+))?([bfghnrV]*))?$/;

const numberOf = (text: string): number => Number(/^\s*(-?(\d+\.?\d*|\.\d+))/.exec(text)?.[1] ?? 0);

/** A larger unit wins whatever the number, so 1Gi comes after 900Mi. */
function unitRank(text: string): number {
  const unit = /^\s*-?[\d.]+([kKMGTPE])/.exec(text)?.[1];
  return unit ? Math.sign(numberOf(text)) * ('KMGTPE'.indexOf(unit.toUpperCase()) + 1) : 0;
}

const withAlignedNumbers = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(20, '0'));

function orderingOf(letters: string): Compare {
  const prepared = (text: string): string => {
    const trimmed = letters.includes('b') ? text.trimStart() : text;
    return letters.includes('f') ? trimmed.toUpperCase() : trimmed;
  };
  let compare: Compare = (a, b) => compareText(prepared(a), prepared(b));
  if (/[gn]/.test(letters)) compare = (a, b): number => numberOf(a) - numberOf(b);
  if (letters.includes('h')) compare = (a, b): number => unitRank(a) - unitRank(b) || numberOf(a) - numberOf(b);
  if (letters.includes('V')) compare = (a, b): number => compareText(withAlignedNumbers(a), withAlignedNumbers(b));
  return letters.includes('r') ? (a, b): number => compare(b, a) : compare;
}

function keyOrdering(key: string, separator: string | undefined, sharedLetters: string): Compare {
  const [, from, fromCharacter = '1', fromLetters = '', to, toCharacter, toLetters = ''] = KEY.exec(key) ?? [];
  if (!from) throw new UsageError(`invalid field specification ‘${key}’`, 2);
  const partOf = (line: string): string => {
    // Without a separator, a field starts with the blanks before it.
    const all = separator === undefined ? (line.match(/\s*\S+/g) ?? []) : line.split(separator);
    const fields = all.slice(Number(from) - 1, to ? Number(to) : undefined);
    if (Number(toCharacter)) fields.push(fields.pop()?.slice(0, Number(toCharacter)) ?? '');
    return fields.join(separator ?? '').slice(Number(fromCharacter) - 1);
  };
  const compare = orderingOf(fromLetters + toLetters || sharedLetters);
  return (a, b) => compare(partOf(a), partOf(b));
}

/** Orders by bytes, as in the C locale. */
export const sort = defineTool('sort', {
  options:
    'k|key= t|field-separator= o|output= n|numeric-sort g|general-numeric-sort h|human-numeric-sort V|version-sort r|reverse f|ignore-case b|ignore-leading-blanks u|unique s|stable',
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const letters = ORDERING_LETTERS.filter((letter) => options.has(letter)).join('');
    const keys = options.has('k')
      ? options.values('k').map((key) => keyOrdering(key, options.value('t'), letters))
      : [orderingOf(letters)];
    const byKeys: Compare = (a, b) => keys.reduce((order, compare) => order || compare(a, b), 0);
    const lastResort = orderingOf(options.has('r') ? 'r' : '');
    const keepsTies = options.has('s') || options.has('u');
    const lines = (await tool.texts((path) => `cannot read: ${path}`)).flatMap(linesOf);
    if (tool.status !== 0) {
      tool.status = 2;
      return;
    }
    lines.sort((a, b) => byKeys(a, b) || (keepsTies ? 0 : lastResort(a, b)));
    const kept = options.has('u')
      ? lines.filter((line, index) => index === 0 || byKeys(lines[index - 1] ?? '', line) !== 0)
      : lines;
    const output = options.value('o');
    if (output === undefined) tool.printLines(kept);
    else tool.attempt(`open failed: ${output}`, () => io.files.write(output, joinLines(kept)));
  },
});
