import { RequestError } from '../../errors.ts';
import type { WordHelp } from '../live-attempt.ts';
import type { Mode } from '../plan.ts';
import { WORDS } from './index.ts';
import type { Desk } from './word.ts';

const SHELL_SYNTAX = /[|&;<>()$`'"\\#]/;
const MODE_NAMES: Record<Mode, string> = {
  practice: 'practice',
  drill: 'a drill',
  exam: 'an exam',
  sandbox: 'the sandbox',
};

export const WORD_NAMES: readonly string[] = WORDS.map(({ name }) => name);

export function wordsOf(mode: Mode): WordHelp[] {
  return WORDS.filter(({ modes }) => modes.includes(mode)).map(({ name, operands, summary }) => ({
    name,
    usage: operands ? `${name} ${operands}` : name,
    summary,
  }));
}

/** Whether a line is a trainer word and nothing more. In any other line, the shell finds the word. */
export function isWordLine(line: string): boolean {
  return WORD_NAMES.includes(line.trim().split(/\s+/)[0] ?? '') && !SHELL_SYNTAX.test(line);
}

export async function runWord(line: string, desk: Desk): Promise<void> {
  const [name, ...args] = line.trim().split(/\s+/);
  const word = WORDS.find((each) => each.name === name);
  if (!word?.modes.includes(desk.mode)) {
    throw new RequestError(`There is no \`${name}\` in ${MODE_NAMES[desk.mode]}; \`help\` lists what there is.`);
  }
  if (args.length > 0 && !word.operands) throw new RequestError(`\`${name}\` takes no arguments.`);
  await word.run(desk, args);
  if (word.isHelp) desk.task.noteHelp(word.name, args.join(' '));
}
