import { type Finding, type Habit, timeOf } from '../habit.ts';

const TIMES = 2;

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
