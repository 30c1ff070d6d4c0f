import { type Call, isKubectl, targetOf, textOf } from '../calls.ts';
import { type Finding, type Habit, largestGroup, timeOf } from '../habit.ts';

const TIMES = 3;

/** The call without the name of its object. */
function patternOf(call: Call): string | false {
  const { name } = targetOf(call);
  const takesMany = isKubectl(call, 'label', 'annotate', 'taint', 'delete', 'scale') && name === call.operands[2];
  return takesMany && name !== undefined && textOf(call).replace(` ${name}`, ' NAME');
}

export const oneAtATime: Habit = {
  id: 'one-at-a-time',
  title: 'One object at a time',
  find({ calls }): Finding | undefined {
    const alike = largestGroup(calls, patternOf);
    const names = [...new Set(alike.map((call) => targetOf(call).name))];
    const pattern = alike[0] && patternOf(alike[0]);
    if (!pattern || names.length < TIMES) return undefined;
    const instead = `One command takes them all: \`${pattern.replace('NAME', names.join(' '))}\`.`;
    return { instead, seconds: timeOf(alike.slice(1)) };
  },
};
