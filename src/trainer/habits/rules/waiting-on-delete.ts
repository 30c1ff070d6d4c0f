import { isKubectl, textOf } from '../calls.ts';
import { type Finding, type Habit, timeOf } from '../habit.ts';

const QUICK_FLAGS = ['--now', '--force', '--grace-period', '--wait'];

export const waitingOnDelete: Habit = {
  id: 'waiting-on-delete',
  title: 'Waiting on a delete',
  find({ calls }): Finding | undefined {
    const slow = calls.filter(
      (call) =>
        isKubectl(call, 'delete') &&
        /^pod ".+" deleted/m.test(call.command.output) &&
        !QUICK_FLAGS.some((flag) => call.flags.has(flag)),
    );
    if (!slow[0]) return undefined;
    const instead = `A Pod may take 30 seconds to stop, and kubectl waits for it: \`${textOf(slow[0])} --now\`.`;
    return { instead, seconds: timeOf(slow) };
  },
};
