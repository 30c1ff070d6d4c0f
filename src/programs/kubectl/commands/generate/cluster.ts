import { flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { defineGenerator } from './generator.ts';
import { int32Flag, intOrString, parseLabelSelector, parseResourceList } from './values.ts';

export const namespace = defineGenerator({
  name: 'namespace',
  aliases: ['ns'],
  summary: 'Make a Namespace',
  examples: [['Make room for a team', 'kubectl create namespace shop']],
  resource: 'namespaces',
  build: () => ({}),
});

export const serviceAccount = defineGenerator({
  name: 'serviceaccount',
  aliases: ['sa'],
  summary: 'Make a ServiceAccount, an identity for Pods',
  examples: [['Make one in the namespace shop', 'kubectl create serviceaccount deployer -n shop']],
  resource: 'serviceaccounts',
  failure: 'failed to create serviceaccount: ',
  build: () => ({}),
});

export const quota = defineGenerator({
  name: 'quota',
  aliases: ['resourcequota'],
  summary: 'Make a ResourceQuota, which caps what a namespace may use',
  usage: 'NAME [--hard=KEY=AMOUNT,...] [--scopes=SCOPE,...]',
  examples: [
    ['Cap Pods, CPU and memory', 'kubectl create quota small --hard=pods=10,requests.cpu=2,limits.memory=4Gi'],
    ['Count only Pods without requests or limits', 'kubectl create quota spare --hard=pods=3 --scopes=BestEffort'],
  ],
  flags: {
    hard: flag.string('The caps, as RESOURCE=AMOUNT with commas between.'),
    scopes: flag.string('Count only the objects that are in all of these scopes.', {
      values: ['BestEffort', 'NotBestEffort', 'Terminating', 'NotTerminating'],
    }),
  },
  resource: 'resourcequotas',
  failure: 'failed to create quota: ',
  build({ flags }) {
    const hard = parseResourceList(flags.hard);
    const scopes = flags.scopes ? flags.scopes.split(',') : [];
    if (scopes.includes('')) throw new KubectlError('invalid resource quota scope ""');
    return { spec: { hard, scopes } };
  },
});

export const priorityClass = defineGenerator({
  name: 'priorityclass',
  aliases: ['pc'],
  summary: 'Make a PriorityClass, which ranks Pods for the scheduler',
  usage: 'NAME --value=NUMBER',
  examples: [
    ['Rank some Pods above the rest', 'kubectl create priorityclass urgent --value=1000 --description="checkout Pods"'],
    ['Go first, but evict nobody', 'kubectl create priorityclass polite --value=500 --preemption-policy=Never'],
  ],
  flags: {
    value: int32Flag('The priority; higher goes first.'),
    description: flag.string('A note on when to use this class.'),
    globalDefault: flag.bool('Give this priority to Pods that name no class.'),
    preemptionPolicy: flag.string('Whether its Pods may evict lower ones.', {
      default: 'PreemptLowerPriority',
      values: ['PreemptLowerPriority', 'Never'],
    }),
  },
  resource: 'priorityclasses.scheduling.k8s.io',
  failure: 'failed to create priorityclass: ',
  build: ({ flags: { value, description, globalDefault, preemptionPolicy } }) => ({
    value,
    description,
    globalDefault,
    preemptionPolicy,
  }),
});

function budgetOf(text: string, flagName: string): number | string | undefined {
  if (text === '') return undefined;
  if (!/^\d+%?$/.test(text)) throw new KubectlError(`invalid format specified for ${flagName}`);
  return intOrString(text);
}

export const disruptionBudget = defineGenerator({
  name: 'poddisruptionbudget',
  aliases: ['pdb'],
  summary: 'Make a PodDisruptionBudget, which limits evictions',
  usage: 'NAME --selector=SELECTOR (--min-available=N | --max-unavailable=N)',
  examples: [
    ['Keep two web Pods through a drain', 'kubectl create pdb web --selector=app=web --min-available=2'],
    ['Let a quarter go at a time', 'kubectl create pdb web --selector=app=web --max-unavailable=25%'],
  ],
  flags: {
    selector: flag.string('The labels of the Pods to protect.'),
    minAvailable: flag.string('How many must stay, as a number or a percentage.'),
    maxUnavailable: flag.string('How many may be missing, as a number or a percentage.'),
  },
  resource: 'poddisruptionbudgets.policy',
  failure: 'failed to create poddisruptionbudgets: ',
  build({ flags: { selector, minAvailable, maxUnavailable } }) {
    if (!selector) throw new KubectlError('a selector must be specified');
    if (!minAvailable && !maxUnavailable)
      throw new KubectlError('one of min-available or max-unavailable must be specified');
    if (minAvailable && maxUnavailable)
      throw new KubectlError('min-available and max-unavailable cannot be both specified');
    return {
      spec: {
        minAvailable: budgetOf(minAvailable, 'min-available'),
        maxUnavailable: budgetOf(maxUnavailable, 'max-unavailable'),
        selector: parseLabelSelector(selector),
      },
    };
  },
});
