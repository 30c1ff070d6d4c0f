import { compareText } from '../../base/text.ts';
import { joinLines, linesOf } from '../bytes.ts';
import { markedBytes } from '../escapes.ts';
import { UsageError } from '../options.ts';
import { defineTool, type ToolRun } from './tool.ts';

/** A key as it is compared: by its rank, then its number, then its text. */
type Weight = readonly [rank: number, number: number, text: string];

interface Key {
  weigh(line: string): Weight;
  direction: 1 | -1;
}

const TROUBLE = 2;
const ORDERING_LETTERS = [...'bdfghMnrV'];
const KEY = /^([1-9]\d*)(?:\.([1-9]\d*))?([bdfghMnrV]*)(?:,([1-9]\d*)(?:\.(\d+))?([bdfghMnrV]*))?$/;
const MONTHS = 'JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC'.split(' ');
const STEPS_A_KEY = 8;

const numberOf = (text: string): number => Number(/^\s*(-?(\d+\.?\d*|\.\d+))/.exec(text)?.[1] ?? 0);

/** A larger unit wins whatever the number, so 1Gi comes after 900Mi. */
function unitRank(text: string): number {
  const unit = /^\s*-?[\d.]+([kKMGTPE])/.exec(text)?.[1];
  return unit ? Math.sign(numberOf(text)) * ('KMGTPE'.indexOf(unit.toUpperCase()) + 1) : 0;
}

/** In a version, `~` comes before even the end, then come numbers by their value, letters, and other signs. */
function versionText(text: string): string {
  const ranked = text.replace(/\d+|[^A-Za-z]/g, (part) => {
    if (/\d/.test(part)) return `\x02${part.padStart(20, '0')}`;
    return part === '~' ? '\x00' : `\x7f${part}`;
  });
  return `${ranked}\x01`;
}

function weightOf(key: string, letters: string): Weight {
  const text = letters.includes('f') ? key.toUpperCase() : key;
  if (letters.includes('n')) return [0, numberOf(text), ''];
  if (letters.includes('h')) return [unitRank(text), numberOf(text), ''];
  if (letters.includes('g')) return [Number(!Number.isNaN(Number.parseFloat(text))), Number.parseFloat(text) || 0, ''];
  if (letters.includes('M')) return [MONTHS.indexOf(text.trimStart().slice(0, 3).toUpperCase()), 0, ''];
  if (letters.includes('V')) return [0, 0, versionText(text)];
  return [0, 0, letters.includes('d') ? text.replace(/[^\p{L}\d \t]/gu, '') : text];
}

function keyOf(written: string, separator: string | undefined, sharedLetters: string): Key {
  const [, from, fromCharacter = '1', fromLetters = '', to, toCharacter, toLetters = ''] = KEY.exec(written) ?? [];
  if (!from) throw new UsageError(`invalid field specification ‘${written}’`, TROUBLE);
  const letters = fromLetters + toLetters || sharedLetters;
  const partOf = (line: string): string => {
    if (written === '1') return letters.includes('b') ? line.trimStart() : line;
    // Without a separator, a field starts with the blanks before it.
    const all = separator === undefined ? line.split(/(?<=[^ \t])(?=[ \t])/) : line.split(separator);
    const fields = all.slice(Number(from) - 1, to ? Number(to) : undefined);
    if (letters.includes('b') && fields[0]) fields[0] = fields[0].trimStart();
    if (Number(toCharacter)) fields.push(fields.pop()?.slice(0, Number(toCharacter)) ?? '');
    return fields.join(separator ?? '').slice(Number(fromCharacter) - 1);
  };
  return { weigh: (line) => weightOf(partOf(line), letters), direction: letters.includes('r') ? -1 : 1 };
}

function keysOf({ options }: ToolRun): Key[] {
  const separator = options.value('t');
  if (separator !== undefined && separator.length > 1)
    throw new UsageError(`multi-character tab ‘${separator.replaceAll('\\', '\\\\')}’`, TROUBLE);
  const letters = ORDERING_LETTERS.filter((letter) => options.has(letter)).join('');
  return (options.has('k') ? options.values('k') : ['1']).map((key) => keyOf(key, separator, letters));
}

async function run(tool: ToolRun): Promise<void> {
  const { options, io } = tool;
  const keys = keysOf(tool);
  const lines = (await tool.texts((path) => `cannot read: ${path}`)).flatMap(linesOf);
  if (tool.status !== 0) {
    tool.status = TROUBLE;
    return;
  }
  const rows = lines.map((line) => {
    io.work.spend(keys.length * (STEPS_A_KEY + line.length / 4));
    return { line, weights: keys.map(({ weigh }) => weigh(line)) };
  });
  const isUnique = options.has('u');
  const direction = options.has('r') ? -1 : 1;
  const tieDirection = options.has('s') || isUnique ? 0 : direction;
  const compare = (a: (typeof rows)[number], b: (typeof rows)[number]): number => {
    io.work.spend(keys.length + a.line.length / 128);
    for (let index = 0; index < keys.length; index++) {
      const [first, second] = [a.weights[index], b.weights[index]];
      const order =
        first && second && (first[0] - second[0] || first[1] - second[1] || compareText(first[2], second[2]));
      if (order) return order * (keys[index]?.direction ?? 1);
    }
    return tieDirection * compareText(a.line, b.line);
  };
  const orderAt = (row: (typeof rows)[number], index: number): number =>
    index > 0 ? compare(rows[index - 1] ?? row, row) : -1;
  if (options.has('c')) {
    const index = rows.findIndex((row, at) => orderAt(row, at) > 0 || (isUnique && orderAt(row, at) === 0));
    if (index >= 0) tool.fail(`${options.operands[0] ?? '-'}:${index + 1}: disorder: ${lines[index]}`);
    return;
  }
  rows.sort(compare);
  const kept = rows.filter((row, index) => !isUnique || orderAt(row, index) !== 0).map(({ line }) => line);
  const output = options.value('o');
  if (output === undefined) tool.printLines(kept);
  else tool.attempt(`open failed: ${output}`, () => io.files.write(output, markedBytes(joinLines(kept))));
}

/** Orders by bytes, as in the C locale. */
export const sort = defineTool('sort', {
  options:
    'k|key= t|field-separator= o|output= n|numeric-sort g|general-numeric-sort h|human-numeric-sort V|version-sort M|month-sort d|dictionary-order r|reverse f|ignore-case b|ignore-leading-blanks u|unique s|stable c|check',
  run,
});
