import { isLeaving } from '../../review/commands.ts';
import type { TypedCommand } from '../calls.ts';
import { type Finding, type Habit, timeOf } from '../habit.ts';

/** What kubectl says where it has no kubeconfig, and the shell where there is no kubectl. */
const NO_CLUSTER_HERE = /localhost:8080 was refused|\bk(ubectl)?: command not found/;

function isAstray({ text, output, isOnWrongHost }: TypedCommand): boolean {
  return (isOnWrongHost && !isLeaving(text)) || NO_CLUSTER_HERE.test(output);
}

export const wrongHost: Habit = {
  id: 'wrong-host',
  title: 'The wrong host',
  find({ commands }): Finding | undefined {
    const astray = commands.filter(isAstray);
    if (!astray[0]) return undefined;
    const { prompt, text } = astray[0];
    return {
      instead: `\`${text.split('\n')[0]}\` ran at \`${prompt.trim()}\`. Read the prompt first; \`exit\` leads back.`,
      seconds: timeOf(astray.map((command) => ({ command }))),
    };
  },
};
