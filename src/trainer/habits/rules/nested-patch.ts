import { isKubectl, kubectlFor, targetOf } from '../calls.ts';
import { type Finding, type Habit, timeOf } from '../habit.ts';

/** Brackets and braces that must be closed in the right order. */
const MOST_OPENINGS = 3;

export const nestedPatch: Habit = {
  id: 'nested-patch',
  title: 'Nested JSON on the command line',
  find({ calls }): Finding | undefined {
    const deep = calls.filter((call) => {
      const json = call.flags.get('-p') ?? call.flags.get('--patch') ?? '';
      return isKubectl(call, 'patch') && (json.match(/[[{]/g)?.length ?? 0) > MOST_OPENINGS;
    });
    if (!deep[0]) return undefined;
    const { kind, name } = targetOf(deep[0]);
    const instead = `One wrong bracket costs a minute. Open the object: \`${kubectlFor(deep[0])} edit ${kind} ${name}\`.`;
    return { instead, seconds: timeOf(deep) };
  },
};
