import { Regex } from '../../base/regex.ts';
import type { FileStat } from '../files.ts';
import type { Condition } from './ast.ts';
import { type Context, filesOf } from './context.ts';
import { patternRegex } from './patterns.ts';
import { ShellError } from './signals.ts';
import { Words } from './words.ts';

const STEPS_A_CHARACTER = 10;

const statOf = (path: string, context: Context): FileStat | undefined => filesOf(context).stat(path);
const modifiedOf = (path: string, context: Context): number => statOf(path, context)?.modified ?? 0;
const isLink = (path: string, context: Context): boolean => filesOf(context).linkTarget(path) !== undefined;

export const UNARY_TESTS = new Map<string, (operand: string, context: Context) => boolean>([
  ['-z', (text) => text === ''],
  ['-n', (text) => text !== ''],
  ['-e', (path, context) => statOf(path, context) !== undefined],
  ['-f', (path, context) => statOf(path, context)?.kind === 'file'],
  ['-d', (path, context) => statOf(path, context)?.kind === 'folder'],
  ['-s', (path, context) => (statOf(path, context)?.size ?? 0) > 0],
  ['-r', (path, context) => filesOf(context).allows(path, 'read')],
  ['-w', (path, context) => filesOf(context).allows(path, 'write')],
  ['-x', (path, context) => filesOf(context).allows(path, 'execute')],
  ['-O', (path, context) => statOf(path, context)?.uid === context.state.user.uid],
  ['-S', (path, context) => path.endsWith('.sock') && statOf(path, context) !== undefined],
  ['-c', (path) => path === '/dev/null'],
  ['-b', () => false],
  ['-p', () => false],
  ['-L', isLink],
  ['-h', isLink],
  ['-t', (number, context) => [context.stdin, context.stdout, context.stderr][Number(number)]?.isTerminal ?? false],
  ['-v', (name, context) => context.state.variables.find(name)?.value !== undefined],
]);

export const TEXT_TESTS = new Map<string, (left: string, right: string, context: Context) => boolean>([
  ['=', (a, b) => a === b],
  ['==', (a, b) => a === b],
  ['!=', (a, b) => a !== b],
  ['<', (a, b) => a < b],
  ['>', (a, b) => a > b],
  ['-nt', (a, b, context) => modifiedOf(a, context) > modifiedOf(b, context)],
  ['-ot', (a, b, context) => modifiedOf(a, context) < modifiedOf(b, context)],
  ['-ef', (a, b, context) => filesOf(context).resolve(a) === filesOf(context).resolve(b)],
]);

export const NUMBER_TESTS = new Map<string, (left: bigint, right: bigint) => boolean>([
  ['-eq', (a, b) => a === b],
  ['-ne', (a, b) => a !== b],
  ['-lt', (a, b) => a < b],
  ['-le', (a, b) => a <= b],
  ['-gt', (a, b) => a > b],
  ['-ge', (a, b) => a >= b],
]);

/** Evaluates the inside of `[[ ]]`. */
export async function holds(node: Condition, context: Context): Promise<boolean> {
  const words = new Words(context);
  switch (node.type) {
    case 'CondWord':
      return (await words.text(node.word)) !== '';
    case 'CondNot':
      return !(await holds(node.operand, context));
    case 'CondGroup':
      return holds(node.expression, context);
    case 'CondAnd':
      return (await holds(node.left, context)) && holds(node.right, context);
    case 'CondOr':
      return (await holds(node.left, context)) || holds(node.right, context);
    case 'CondUnary':
      return UNARY_TESTS.get(node.operator)?.(await words.text(node.operand), context) ?? false;
    case 'CondBinary':
      return compare(node, words);
  }
}

async function compare(
  { operator, left, right }: Extract<Condition, { type: 'CondBinary' }>,
  words: Words,
): Promise<boolean> {
  const text = await words.text(left);
  if (operator === '=~') {
    words.context.session.work.spend(STEPS_A_CHARACTER * text.length);
    const match = regexOf(await words.regex(right)).exec(text);
    words.context.state.variables.setList('BASH_REMATCH', match ?? []);
    return match !== undefined;
  }
  if (operator.endsWith('='))
    return patternRegex(await words.pattern(right), words.context.session.work).test(text) === (operator !== '!=');
  const other = await words.text(right);
  const numberTest = NUMBER_TESTS.get(operator);
  if (numberTest)
    return numberTest(await words.calculator.evaluateText(text), await words.calculator.evaluateText(other));
  return TEXT_TESTS.get(operator)?.(text, other, words.context) ?? false;
}

function regexOf(source: string): Regex {
  try {
    return new Regex(source, 's');
  } catch {
    throw new ShellError(`[[: invalid regular expression \`${source}'`, 2);
  }
}
