import { parseSelector } from '../../../../base/labels.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { completeNames } from '../../completion.ts';
import { ErrorList, isReported, KubectlError, throwAll } from '../../errors.ts';
import { CHUNK_FLAGS, DRY_RUN_FLAGS, type DryRun, dryRunOf, SELECTOR_FLAGS } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { defineCommand, type Session } from '../../session.ts';
import { findNodes, setCordon } from './cordon.ts';
import { planDrain } from './drain-filters.ts';
import { evictPods } from './eviction.ts';

const FLAGS = {
  ...SELECTOR_FLAGS,
  ...DRY_RUN_FLAGS,
  ...CHUNK_FLAGS,
  ignoreDaemonsets: flag.bool("Go on, and leave DaemonSets' Pods where they are."),
  deleteEmptydirData: flag.bool('Go on, though Pods will lose what is in their emptyDir volumes.'),
  force: flag.bool('Go on, though Pods without a controller will not come back.'),
  disableEviction: flag.bool('Delete the Pods, which gets round disruption budgets.'),
  gracePeriod: flag.int('Seconds in which to shut down; below 0, what each Pod asks for.', { default: -1 }),
  podSelector: flag.string('Only Pods with these labels.'),
  skipWaitForDeleteTimeout: flag.int('Pass over Pods that have been terminating for more seconds than this.'),
  timeout: flag.duration('When to give up; 0 for never.'),
};

function checkPodSelector(selector: string): void {
  try {
    parseSelector(selector);
  } catch {
    throw new KubectlError('--pod-selector=<pod_selector> must be a valid label selector');
  }
}

async function drainNode(
  session: Session,
  name: string,
  flags: FlagValues<typeof FLAGS>,
  dryRun: DryRun,
): Promise<void> {
  const { client, io } = session;
  const plan = (): ReturnType<typeof planDrain> => {
    const pods = client.list('pods', undefined, {
      labelSelector: flags.podSelector,
      fieldSelector: `spec.nodeName=${name}`,
    });
    return planDrain(pods, { ...flags, release: session.release, client, now: io.now() });
  };
  const { evict, warnings, blockers } = plan();
  throwAll(blockers.map((blocker) => new KubectlError(blocker)));
  if (warnings.length > 0) io.err(`Warning: ${warnings.join('; ')}\n`);
  try {
    await evictPods(session, evict, {
      ...flags,
      dryRun,
      disableEviction: flags.disableEviction && dryRun !== 'client',
    });
  } catch (error) {
    if (!isReported(error)) throw error;
    io.err(`There are pending pods in node "${name}" when an error occurred: ${error.message}\n`);
    for (const { metadata } of plan().evict) io.err(`pod/${metadata.name}\n`);
    throw error;
  }
}

export const drain = defineCommand({
  name: 'drain',
  summary: 'Cordon a node and evict its Pods, for maintenance',
  description:
    'It evicts nothing while a Pod would be lost or would lose data, unless a flag allows that. It waits for disruption budgets. Afterwards, uncordon the node.',
  usage: '(NODE... | -l SELECTOR)',
  examples: [
    ['Empty a node', 'kubectl drain worker-1 --ignore-daemonsets'],
    [
      'Accept the loss of bare Pods and of emptyDir data',
      'kubectl drain worker-1 --ignore-daemonsets --force --delete-emptydir-data',
    ],
  ],
  flags: FLAGS,
  complete: completeNames('nodes'),
  async run(session, { args, flags }): Promise<void> {
    const { io } = session;
    const dryRun = dryRunOf(session, flags);
    checkPodSelector(flags.podSelector);
    const nodes = await findNodes(session, 'drain', args, flags.selector);
    setCordon(session, nodes, 'cordon', dryRun);
    await io.settle();
    const report = createReport(session, {}, dryRun);
    const failed = new Map<string, Error>();
    for (const { name, object } of nodes) {
      try {
        await drainNode(session, name, flags, dryRun);
        report(object, 'drained');
      } catch (error) {
        if (!isReported(error)) throw error;
        io.err(`error: unable to drain node "${name}" due to error: ${error.message}, continuing command...\n`);
        failed.set(name, error);
      }
    }
    if (failed.size === 0) return;
    io.err(`There are pending nodes to be drained:\n${[...failed.keys()].map((name) => ` ${name}\n`).join('')}`);
    throw new ErrorList([...failed.values()]);
  },
});
