import { type Call, isKubectl, targetOf, textOf } from '../calls.ts';
import { type Finding, type Habit, timeToType } from '../habit.ts';

const TIMES = 2;
const CHARACTERS_SAVED = 12;
/** Only those that are much shorter. */
const SHORT_NAMES = new Map([
  ['persistentvolumeclaim', 'pvc'],
  ['persistentvolume', 'pv'],
  ['serviceaccount', 'sa'],
  ['storageclass', 'sc'],
  ['networkpolicy', 'netpol'],
  ['horizontalpodautoscaler', 'hpa'],
  ['customresourcedefinition', 'crd'],
  ['certificatesigningrequest', 'csr'],
  ['poddisruptionbudget', 'pdb'],
]);

function shortNameIn(call: Call): string | undefined {
  const singular = targetOf(call)
    .kind.replace(/ies$/, 'y')
    .replace(/(?<=ss)es$|(?<!s)s$/, '');
  return isKubectl(call) ? SHORT_NAMES.get(singular) : undefined;
}

export const longKindNames: Habit = {
  id: 'long-kind-names',
  title: 'Long names of kinds',
  find({ calls }): Finding | undefined {
    const long = calls.filter(shortNameIn);
    if (!long[0] || long.length < TIMES) return undefined;
    const shorter = textOf(long[0]).replace(targetOf(long[0]).kind, shortNameIn(long[0]) ?? '');
    return {
      instead: `Use the short name: \`${shorter}\`. \`k api-resources\` lists them.`,
      seconds: timeToType(long, CHARACTERS_SAVED),
    };
  },
};
