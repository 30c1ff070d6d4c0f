import { type Finding, type Habit, largestGroup, timeToType } from '../habit.ts';

const TIMES = 3;

export const sshForEachCommand: Habit = {
  id: 'ssh-for-each-command',
  title: '`ssh` for each command',
  find({ calls }): Finding | undefined {
    const toOneHost = largestGroup(
      calls,
      ({ program, operands }) => program === 'ssh' && operands.length > 1 && operands[0],
    );
    if (toOneHost.length < TIMES) return undefined;
    const login = `ssh ${toOneHost[0]?.operands[0]}`;
    return {
      instead: `Log in once with \`${login}\`, and \`exit\` at the end.`,
      seconds: timeToType(toOneHost, login.length),
    };
  },
};
