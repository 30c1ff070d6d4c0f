import { RequestError } from '../../errors.ts';
import type { WordHelp } from '../live-attempt.ts';
import type { Mode } from '../plan.ts';
import { WORDS } from './index.ts';
import type { WordContext } from './word.ts';

const SHELL_SYNTAX = /[|&;<>()$`'"\\#]/;
const MODE_NAMES: Record<Mode, string> = {
  practice: 'practice',
  drill: 'a drill',
  exam: 'an exam',
  sandbox: 'the sandbox',
  lesson: 'a lesson',
  reflex: 'a round of reflexes',
};

export function wordsOf(mode: Mode): WordHelp[] {
  return WORDS.filter(({ modes }) => modes.includes(mode)).map(({ name, operands, summary }) => ({
    name,
    usage: operands ? `${name} ${operands}` : name,
    summary,
  }));
}

/** Whether a line is a trainer word and nothing more. In any other line, the shell finds the word. */
export function isWordLine(line: string): boolean {
  const word = WORDS.find(({ name }) => name === line.trim().split(/\s+/)[0]);
  return word !== undefined && (word.takesAnyText || !SHELL_SYNTAX.test(line));
}

export async function runWord(line: string, context: WordContext): Promise<void> {
  const [name, ...args] = line.trim().split(/\s+/);
  const word = WORDS.find((each) => each.name === name && each.modes.includes(context.mode));
  if (!word) {
    throw new RequestError(`There is no \`${name}\` in ${MODE_NAMES[context.mode]}; \`help\` lists what there is.`);
  }
  if (args.length > 0 && !word.operands) throw new RequestError(`\`${name}\` takes no arguments.`);
  await word.run(context, args);
  if (word.isHelp) context.recorder.noteHelp(word.name, args.join(' '));
}
