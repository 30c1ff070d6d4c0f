import { type Call, isKubectl, textOf } from '../calls.ts';
import { type Finding, type Habit, timeOf } from '../habit.ts';

const TIMES = 3;

export const polling: Habit = {
  id: 'polling',
  title: 'Polling',
  find({ calls }): Finding | undefined {
    const steps = calls.filter(({ program }) => !['sleep', 'grep', 'clear'].includes(program));
    let run: Call[] = [];
    for (const [index, call] of steps.entries()) {
      const next = steps[index + 1];
      run.push(call);
      if (next && textOf(next) === textOf(call)) continue;
      const isLook = isKubectl(call, 'get') || call.program === 'crictl';
      if (isLook && run.length >= TIMES) {
        const watch = isKubectl(call) ? `${textOf(call)} -w` : `watch ${textOf(call)}`;
        return {
          instead: `You ran it ${run.length} times. Let it tell you: \`${watch}\`.`,
          seconds: timeOf(run.slice(1)),
        };
      }
      run = [];
    }
    return undefined;
  },
};
