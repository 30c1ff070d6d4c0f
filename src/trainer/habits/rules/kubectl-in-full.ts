import { textOf } from '../calls.ts';
import { type Finding, type Habit, timeToType } from '../habit.ts';

const TIMES = 3;

export const kubectlInFull: Habit = {
  id: 'kubectl-in-full',
  title: '`kubectl` typed in full',
  find({ calls }): Finding | undefined {
    // After sudo or watch there is no alias.
    const long = calls.filter(({ words }) => words[0] === 'kubectl');
    if (!long[0] || long.length < TIMES) return undefined;
    return {
      instead: `The exam's hosts have the alias \`k\`, with completion: \`${textOf(long[0])}\`.`,
      seconds: timeToType(long, 'ubectl'.length),
    };
  },
};
