import { type FlagValues, flag } from '../../command-line/flags.ts';
import { givenValues } from '../chart/given-values.ts';
import { overlay, withFloats } from '../chart/values.ts';
import { framed, framedAsync, HelmError, isFailure } from '../error.ts';
import { checkFormat } from '../output.ts';
import { deploy } from '../release/deploy.ts';
import { warnOfBooleanWait } from '../release/deploy-flags.ts';
import { planFor } from '../release/plan.ts';
import { historyOf, isDeployed, type Release } from '../release/release.ts';
import { rollBack } from '../release/rollback.ts';
import { defineCommand, type HelmSession } from '../session.ts';
import { checkHiding, DRAFT_FLAGS, draftRelease, installableChart, isDryRun, withImpliedWait } from './draft.ts';
import { installRelease, type Order, REPORT_FLAGS, reportRelease } from './install.ts';

const REUSE_FLAGS = {
  reuseValues: flag.bool("Keep the last revision's values, and add the given ones."),
  resetValues: flag.bool("Go back to the chart's own values."),
  resetThenReuseValues: flag.bool("Take the new chart's values, then those given last time, then those given now."),
};

/** Giving any value drops all the earlier ones, unless a flag says otherwise. */
function withEarlierValues(order: Order, current: Release, flags: FlagValues<typeof REUSE_FLAGS>): Order {
  const { reuseValues, resetValues, resetThenReuseValues } = flags;
  if (resetValues || !(reuseValues || resetThenReuseValues || Object.keys(order.values).length === 0)) return order;
  const chart = reuseValues ? { ...order.chart, values: withFloats(current.chart.values) } : order.chart;
  return { ...order, chart, values: overlay(withFloats(current.config ?? {}), order.values) };
}

async function upgradeRelease(
  session: HelmSession,
  given: Order,
  reuse: FlagValues<typeof REUSE_FLAGS>,
): Promise<Release> {
  const { client, namespace } = session;
  const { earlier } = given;
  const latest = earlier.at(-1);
  if (!latest || latest.info.status === 'uninstalled') throw new HelmError(`"${given.name}" has no deployed releases`);
  if (latest.info.status.startsWith('pending-'))
    throw new HelmError('another operation (install/upgrade/rollback) is in progress');
  const lastGood = earlier.findLast(isDeployed);
  const order = withEarlierValues(given, lastGood ?? latest, reuse);
  const { name, flags, dryRun } = order;
  checkHiding(session, flags, dryRun);
  const request = { name, revision: latest.version + 1, isUpgrade: true, client };
  const description = dryRun ? 'Dry run complete' : flags.description || 'Upgrade complete';
  const release = draftRelease(session, order, request, description);
  release.info.first_deployed = latest.info.first_deployed;
  release.labels = { ...latest.labels, ...release.labels };
  const plan = planFor(session, { operation: 'upgrade', release, earlier }, flags);
  try {
    return dryRun ? release : await deploy(session, plan, flags);
  } catch (error) {
    if (!isFailure(error)) throw error;
    session.log('WARN', 'upgrade failed', { name, error: error.message });
    if (!flags.rollbackOnFailure) throw error;
    if (!lastGood) {
      const problem = 'unable to find a previously successful release when attempting to rollback';
      throw new HelmError(`${problem}. original upgrade error: ${error.message}`);
    }
    // The failure has been stored as a revision since.
    await rollBack(session, historyOf(client, namespace, name), lastGood.version, flags);
    throw new HelmError(
      `release ${name} failed, and has been rolled back due to rollback-on-failure being set: ${error.message}`,
    );
  }
}

export const upgrade = defineCommand({
  name: 'upgrade',
  summary: 'Move a release to another chart version or other values',
  usage: '[RELEASE] [CHART]',
  examples: [
    ['A new version, with the values given before', 'helm upgrade shop example/webapp --version 2.0.0 -n shop'],
    [
      'Change one value and keep the rest',
      'helm upgrade shop example/webapp --reuse-values --set replicaCount=4 -n shop',
    ],
  ],
  flags: {
    ...DRAFT_FLAGS,
    ...REUSE_FLAGS,
    ...REPORT_FLAGS,
    install: flag.bool('Install it if there is no such release.', { short: 'i' }),
  },
  async run(session, { args, flags }): Promise<void> {
    session.requireArguments(args, 2, 2);
    checkFormat(flags.output);
    warnOfBooleanWait(session, flags);
    const { io } = session;
    const [name = '', reference = ''] = args;
    const dryRun = isDryRun(session, flags);
    const readHistory = (): Release[] => historyOf(session.client, session.namespace, name);
    const earlier = flags.install ? readHistory() : framed('UPGRADE FAILED', readHistory);
    const status = earlier.at(-1)?.info.status ?? 'uninstalled';
    const isNew = flags.install && status === 'uninstalled';
    const say = (line: string): void => io.out(flags.output === 'table' ? `Release "${name}" ${line}\n` : '');
    if (isNew) say('does not exist. Installing it now.');
    const order = {
      name,
      chart: installableChart(session, reference, flags),
      values: await givenValues(io, flags),
      flags: withImpliedWait(flags),
      dryRun,
      earlier,
    };
    const release = await (isNew
      ? installRelease(session, order, true)
      : framedAsync('UPGRADE FAILED', () => upgradeRelease(session, order, flags)));
    if (!isNew) say('has been upgraded. Happy Helming!');
    reportRelease(session, release, flags, dryRun);
  },
});
