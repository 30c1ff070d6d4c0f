// What is typed again and again, and need not be.
import { type Call, isKubectl, namespaceOf, targetOf, textOf } from '../calls.ts';
import { type Finding, type Habit, largestGroup, timeOf, timeToType } from '../habit.ts';

/** How often it takes to be a habit. From five on, setting the namespace is the shorter way. */
const TIMES = { kubectl: 3, kindName: 2, namespace: 5, sudo: 6, refusal: 2, ssh: 3 };

export const kubectlInFull: Habit = {
  id: 'kubectl-in-full',
  title: '`kubectl` typed in full',
  find({ calls }): Finding | undefined {
    // After sudo or watch there is no alias.
    const long = calls.filter(({ words }) => words[0] === 'kubectl');
    if (!long[0] || long.length < TIMES.kubectl) return undefined;
    return {
      instead: `The exam's hosts have the alias \`k\`, with completion: \`${textOf(long[0])}\`.`,
      seconds: timeToType(long, 'ubectl'.length),
    };
  },
};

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
    if (!long[0] || long.length < TIMES.kindName) return undefined;
    const shorter = textOf(long[0]).replace(targetOf(long[0]).kind, shortNameIn(long[0]) ?? '');
    return {
      instead: `Use the short name: \`${shorter}\`. \`k api-resources\` lists them.`,
      seconds: timeToType(long, CHARACTERS_SAVED),
    };
  },
};

export const repeatedNamespace: Habit = {
  id: 'repeated-namespace',
  title: 'A namespace typed again and again',
  find({ calls }): Finding | undefined {
    const same = largestGroup(calls, (call) => isKubectl(call) && namespaceOf(call));
    const namespace = same[0] && namespaceOf(same[0]);
    if (!namespace || same.length < TIMES.namespace) return undefined;
    return {
      instead: `You typed it ${same.length} times. Set it once: \`k config set-context --current --namespace ${namespace}\`.`,
      seconds: timeToType(same, `-n ${namespace} `.length),
    };
  },
};

export const repeatedSudo: Habit = {
  id: 'repeated-sudo',
  title: '`sudo` before each command',
  find({ calls }): Finding | undefined {
    const onOneHost = largestGroup(calls, ({ words, command }) => words[0] === 'sudo' && command.prompt.split(':')[0]);
    const refused = calls.filter(
      ({ command }) => command.hasFailed && /permission denied|access denied/i.test(command.output),
    );
    if (onOneHost.length < TIMES.sudo && new Set(refused.map(({ command }) => command)).size < TIMES.refusal)
      return undefined;
    return {
      instead: 'Work on a node needs root. Begin with `sudo -i`.',
      seconds: timeToType(onOneHost, 'sudo '.length) + timeOf(refused),
    };
  },
};

export const sshForEachCommand: Habit = {
  id: 'ssh-for-each-command',
  title: '`ssh` for each command',
  find({ calls }): Finding | undefined {
    const toOneHost = largestGroup(
      calls,
      ({ program, operands }) => program === 'ssh' && operands.length > 1 && operands[0],
    );
    if (toOneHost.length < TIMES.ssh) return undefined;
    const login = `ssh ${toOneHost[0]?.operands[0]}`;
    return {
      instead: `Log in once with \`${login}\`, and \`exit\` at the end.`,
      seconds: timeToType(toOneHost, login.length),
    };
  },
};
