import { isKubectl, namespaceOf } from '../calls.ts';
import { type Finding, type Habit, largestGroup, timeToType } from '../habit.ts';

/** From here on, setting it is the shorter way. */
const TIMES = 5;

export const repeatedNamespace: Habit = {
  id: 'repeated-namespace',
  title: 'A namespace typed again and again',
  find({ calls }): Finding | undefined {
    const same = largestGroup(calls, (call) => isKubectl(call) && namespaceOf(call));
    const namespace = same[0] && namespaceOf(same[0]);
    if (!namespace || same.length < TIMES) return undefined;
    return {
      instead: `You typed it ${same.length} times. Set it once: \`k config set-context --current --namespace ${namespace}\`.`,
      seconds: timeToType(same, `-n ${namespace} `.length),
    };
  },
};
