import { NotSimulated } from '../../base/not-simulated.ts';
import { linesOf } from '../bytes.ts';
import { markBytes, markedBytes, unescapeText } from '../escapes.ts';
import type { Builtin, Context } from '../interpreter/context.ts';
import { Source } from '../interpreter/streams.ts';
import { separatorRegex, separatorsOf } from '../interpreter/words.ts';
import { parseOptions } from '../options.ts';
import { printf } from './printf.ts';

/** dash's takes only `-n`, and always reads escapes. */
const echo: Builtin = (args, { stdout, state }) => {
  const isDash = state.speaker?.dialect === 'dash';
  const count = args.findIndex((arg) => !(isDash ? /^-n$/ : /^-[neE]+$/).test(arg));
  const flags = (count < 0 ? args : args.slice(0, count)).join('') + (isDash ? 'e' : '');
  const text = (count < 0 ? '' : args.slice(count).join(' ')) + (flags.includes('n') ? '' : '\n');
  stdout.write(/e[^E]*$/.test(flags) ? markedBytes(unescapeText(markBytes(text.replace(/\\c.*/s, ''), 'echo'))) : text);
  return 0;
};

/** Splits a line into at most `limit` fields, the last of which takes the rest. */
function splitLine(line: string, limit: number, context: Context): string[] {
  const separators = separatorsOf(context);
  const blanks = `[${separators.replace(/\S/g, '')}]+`;
  const regex = separatorRegex(separators);
  const fields: string[] = [];
  let rest = line.replace(new RegExp(`^${blanks}|(?<!${blanks.slice(0, -1)})${blanks}$`, 'g'), '');
  for (let match = regex.exec(rest); match && fields.length < limit - 1; match = regex.exec(rest)) {
    fields.push(rest.slice(0, match.index));
    rest = rest.slice(match.index + match[0].length);
  }
  return rest === '' ? fields : [...fields, rest];
}

const read: Builtin = async (args, context) => {
  const { variables } = context.state;
  const options = parseOptions(args, 'r s e a= d= n= p= t= u=');
  if (context.stdin.isTerminal && options.has('t', 's'))
    throw new NotSimulated('read -t and -s at a terminal', 'leave them out');
  const other = context.others?.get(Number(options.value('u')));
  const delimiter = (options.value('d') ?? '\n').charAt(0) || '\0';
  const raw =
    (await (other instanceof Source ? other : context.stdin).readThrough(delimiter, options.value('p'))) ?? '';
  context.session.work.spend(raw.length);
  const isWhole = raw.endsWith(delimiter);
  const text = (isWhole ? raw.slice(0, -1) : raw).slice(0, Number(options.value('n') ?? raw.length));
  const line = options.has('r') ? text : text.replace(/\\(.)/gs, '$1');
  const array = options.value('a');
  if (array) variables.setList(array, splitLine(line, Number.POSITIVE_INFINITY, context));
  else if (options.operands.length === 0) variables.set('REPLY', line);
  const fields = splitLine(line, options.operands.length, context);
  for (const [index, name] of options.operands.entries()) variables.set(name, fields[index] ?? '');
  return isWhole ? 0 : 1;
};

const mapfile: Builtin = async (args, { session, state, stdin }) => {
  const options = parseOptions(args, 't');
  const lines = linesOf(await stdin.read());
  session.work.spend(10 * lines.length);
  state.variables.setList(
    options.operands[0] ?? 'MAPFILE',
    options.has('t') ? lines : lines.map((line) => `${line}\n`),
  );
  return 0;
};

export const INPUT_OUTPUT_BUILTINS: Record<string, Builtin> = { echo, printf, read, mapfile, readarray: mapfile };
