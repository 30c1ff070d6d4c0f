import { getKey } from '../../base/json.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { joinLines } from '../bytes.ts';
import { type Builtin, complain, type State } from '../interpreter/context.ts';
import { parseOptions, UsageError } from '../options.ts';
import { shellQuote, singleQuoted } from '../quote.ts';

const LETTERS: Record<string, string> = {
  a: 'allexport',
  C: 'noclobber',
  e: 'errexit',
  E: 'errtrace',
  f: 'noglob',
  h: 'hashall',
  H: 'histexpand',
  m: 'monitor',
  u: 'nounset',
  x: 'xtrace',
};
const SET_OPTIONS = [...Object.values(LETTERS), 'emacs', 'history', 'pipefail'].sort();
const SHOPT_OPTIONS = ['checkwinsize', 'dotglob', 'expand_aliases', 'histappend', 'nullglob'];

function turn(state: State, option: string, on: boolean): void {
  if (on) state.options.add(option);
  else state.options.delete(option);
}

function settingLine(state: State, option: string): string {
  return `${option.padEnd(15)}\t${state.options.has(option) ? 'on' : 'off'}\n`;
}

/** Applies the leading options of `set` or `bash`. The letters in `own` are handed back instead. */
export function applySetOptions(
  args: readonly string[],
  state: State,
  own = '',
): { operands: string[]; letters: string } {
  const operands = [...args];
  let letters = '';
  while (/^[-+]/.test(operands[0] ?? '')) {
    const [sign, ...flags] = operands.shift() ?? '';
    if (flags.length === 0 || flags.join('') === '-') break;
    for (const flag of flags) {
      const option = flag === 'o' ? operands.shift() : getKey(LETTERS, flag);
      if (own.includes(flag)) letters += flag;
      else if (option && SET_OPTIONS.includes(option)) turn(state, option, sign === '-');
      else throw new UsageError(`${option ?? sign + flag}: the option is unknown or not simulated`, 2);
    }
  }
  return { operands, letters };
}

const set: Builtin = (args, { state, stdout }) => {
  if (args.length === 0) {
    const names = state.variables.names().sort();
    stdout.write(joinLines(names.map((name) => `${name}=${shellQuote([state.variables.get(name) ?? ''])}`)));
  } else if (args.join(' ') === '-o') {
    stdout.write(SET_OPTIONS.map((name) => settingLine(state, name)).join(''));
  } else {
    const { operands } = applySetOptions(args, state);
    if (operands.length > 0 || args.includes('--')) state.positional = operands;
  }
  return 0;
};

const shopt: Builtin = (args, { state, stdout }) => {
  const options = parseOptions(args, 's u q');
  const names = options.operands.length > 0 ? options.operands : SHOPT_OPTIONS;
  for (const name of names) {
    if (!SHOPT_OPTIONS.includes(name)) throw new UsageError(`${name}: the shell option is unknown or not simulated`);
    if (options.has('s', 'u')) turn(state, name, options.has('s'));
    else if (!options.has('q')) stdout.write(settingLine(state, name));
  }
  return options.has('u') || names.every((name) => state.options.has(name)) ? 0 : 1;
};

const alias: Builtin = (args, context) => {
  const { aliases } = context.state;
  const { operands } = parseOptions(args, 'p', true);
  let status = 0;
  for (const operand of operands.length > 0 ? operands : [...aliases.keys()].sort()) {
    const [, name, text = ''] = /^([^=]+)=(.*)$/s.exec(operand) ?? [];
    const known = aliases.get(operand);
    if (name) aliases.set(name, text);
    else if (known !== undefined) context.stdout.write(`alias ${operand}=${singleQuoted(known)}\n`);
    else status = complain(context, `alias: ${operand}: not found`);
  }
  return status;
};

const unalias: Builtin = (args, context) => {
  const options = parseOptions(args, 'a');
  if (options.has('a')) context.state.aliases.clear();
  const unknown = options.operands.filter((name) => !context.state.aliases.delete(name));
  for (const name of unknown) complain(context, `unalias: ${name}: not found`);
  return Math.min(unknown.length, 1);
};

const history: Builtin = (args, { session, stdout }) => {
  const options = parseOptions(args, 'c a w');
  if (options.has('a', 'w')) throw new NotSimulated('a history file', 'use history > FILE');
  if (options.has('c')) session.history.length = 0;
  const lines = session.history.map((line, index) => `${String(index + 1).padStart(5)}  ${line}`);
  stdout.write(joinLines(lines.slice(-Number(options.operands[0] ?? 0))));
  return 0;
};

export const SETTING_BUILTINS: Record<string, Builtin> = {
  set,
  shopt,
  alias,
  unalias,
  history,
  // Every program and alias completes from the start, and no path is cached, so these have nothing left to do.
  complete: () => 0,
  compopt: () => 0,
  hash: () => 0,
};
