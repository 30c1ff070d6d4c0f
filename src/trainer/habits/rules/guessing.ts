import { isKubectl } from '../calls.ts';
import { type Finding, type Habit, largestGroup, timeOf } from '../habit.ts';

const TIMES = 2;
const WRONG_USE = /unknown (shorthand )?flag|required flag|--help' for usage|-h' for help/;

export const guessingFlags: Habit = {
  id: 'guessing-flags',
  title: 'Guessing at flags',
  find({ calls }): Finding | undefined {
    const guesses = largestGroup(
      calls,
      (call) => isKubectl(call) && WRONG_USE.test(call.command.output) && call.operands[0],
    );
    const [verb = '', object] = guesses[0]?.operands ?? [];
    if (guesses.length < TIMES) return undefined;
    const command = ['create', 'set', 'rollout', 'config'].includes(verb) && object ? `${verb} ${object}` : verb;
    return {
      instead: `The help begins with examples to copy: \`k ${command} -h | head -30\`.`,
      seconds: timeOf(guesses),
    };
  },
};

export const guessingFields: Habit = {
  id: 'guessing-fields',
  title: 'Guessing where a field belongs',
  find({ commands }): Finding | undefined {
    const refusals = commands.flatMap((command) => {
      const [, kind, path] = /(\w+) in version.*unknown field \\?"([^"\\]+)/.exec(command.output) ?? [];
      return kind && path ? [{ command, kind, path }] : [];
    });
    if (!refusals[0] || refusals.length < TIMES) return undefined;
    const { kind, path } = refusals[0];
    const parent = [
      kind.toLowerCase(),
      ...path
        .replace(/\[\d+]/g, '')
        .split('.')
        .slice(0, -1),
    ].join('.');
    return { instead: `Ask which fields there are: \`k explain ${parent}\`.`, seconds: timeOf(refusals) };
  },
};
