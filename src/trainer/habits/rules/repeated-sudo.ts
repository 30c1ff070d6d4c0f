import { type Finding, type Habit, largestGroup, timeOf, timeToType } from '../habit.ts';

const TIMES = 6;
const REFUSALS = 2;

export const repeatedSudo: Habit = {
  id: 'repeated-sudo',
  title: '`sudo` before each command',
  find({ calls }): Finding | undefined {
    const onOneHost = largestGroup(calls, ({ words, command }) => words[0] === 'sudo' && command.prompt.split(':')[0]);
    const refused = calls.filter(
      ({ command }) => command.hasFailed && /permission denied|access denied/i.test(command.output),
    );
    if (onOneHost.length < TIMES && new Set(refused.map(({ command }) => command)).size < REFUSALS) return undefined;
    return {
      instead: 'Work on a node needs root. Begin with `sudo -i`.',
      seconds: timeToType(onOneHost, 'sudo '.length) + timeOf(refused),
    };
  },
};
