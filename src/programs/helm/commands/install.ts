import { toYaml } from '../../../base/yaml/write.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import { type Chart, configured, crdFilesOf } from '../chart/chart.ts';
import { givenValues } from '../chart/given-values.ts';
import type { Values } from '../chart/values.ts';
import { attempt, framedAsync, HelmError, isFailure } from '../error.ts';
import { checkFormat, OUTPUT_FLAGS } from '../output.ts';
import { deploy } from '../release/deploy.ts';
import { warnOfBooleanWait } from '../release/deploy-flags.ts';
import { applyObject, liveObject, resourcesOf } from '../release/objects.ts';
import { planFor } from '../release/plan.ts';
import { type Release, revisionsIn, saveRelease, withStatus } from '../release/release.ts';
import { printRelease } from '../release/summary.ts';
import { removeRelease } from '../release/uninstall.ts';
import { defineCommand, type HelmSession } from '../session.ts';
import {
  checkHiding,
  checkName,
  DRAFT_FLAGS,
  type DraftFlags,
  draftRelease,
  installableChart,
  isDryRun,
  NAMING_FLAGS,
  nameAndChart,
  refuseName,
  withImpliedWait,
} from './draft.ts';

export const REPORT_FLAGS = { ...OUTPUT_FLAGS, hideNotes: flag.bool("Leave out the chart's notes.") };

export interface Order {
  name: string;
  chart: Chart;
  values: Values;
  flags: DraftFlags;
  dryRun: boolean;
  /** The stored revisions of that name, oldest first. */
  earlier: readonly Release[];
}

/** They are installed once, and never upgraded or deleted. */
async function installDefinitions({ client, namespace, io }: HelmSession, { chart, values }: Order): Promise<void> {
  const definitions = crdFilesOf(configured(chart, values)).flatMap(({ content }) =>
    resourcesOf(client, content, namespace),
  );
  for (const definition of definitions) if (!liveObject(client, definition)) applyObject(client, definition);
  await io.settle();
}

async function createNamespace({ client, namespace: name, io }: HelmSession): Promise<void> {
  const manifest = toYaml({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels: { name } } });
  for (const resource of resourcesOf(client, manifest, name)) applyObject(client, resource);
  await io.settle();
}

/** A user who may not read the releases is stopped only when the new one is stored. */
function readableRevisions(session: HelmSession, name: string): Release[] {
  const client = attempt(() => session.client);
  if (client instanceof Error) {
    const problem = `cluster reachability check failed: ${client.message}`;
    session.log('ERROR', problem);
    throw new HelmError(problem);
  }
  const revisions = attempt(() => revisionsIn(client, session.namespace, name));
  return revisions instanceof Error ? [] : revisions;
}

export async function installRelease(session: HelmSession, order: Order, mayReplace: boolean): Promise<Release> {
  const { client } = session;
  const { name, flags, dryRun, earlier } = order;
  checkHiding(session, flags, dryRun);
  checkName(session, name);
  const latest = dryRun ? undefined : earlier.at(-1);
  if (latest && !(mayReplace && ['failed', 'uninstalled'].includes(latest.info.status)))
    refuseName(session, 'cannot reuse a name that is still in use');
  if (!dryRun && !flags.skipCrds) await installDefinitions(session, order);
  const request = { name, revision: (latest?.version ?? 0) + 1, isUpgrade: false, client };
  const description = dryRun ? 'Dry run complete' : flags.description || 'Install complete';
  const release = draftRelease(session, order, request, description);
  const plan = planFor(session, { operation: 'install', release, earlier }, flags);
  if (dryRun) return release;
  if (flags.createNamespace) await createNamespace(session);
  if (latest?.info.status === 'uninstalled')
    saveRelease(client, withStatus(latest, 'superseded', 'superseded by new release'));
  try {
    return await deploy(session, plan, flags);
  } catch (error) {
    if (!flags.rollbackOnFailure || !isFailure(error)) throw error;
    await removeRelease(session, release, flags);
    throw new HelmError(
      `release ${name} failed, and has been uninstalled due to rollback-on-failure being set: ${error.message}`,
    );
  }
}

export function reportRelease(
  session: HelmSession,
  release: Release,
  { output, hideNotes }: FlagValues<typeof REPORT_FLAGS>,
  dryRun: boolean,
): void {
  const { debug } = session.flags;
  printRelease(session, release, output, { hideNotes, manifest: dryRun || debug, values: debug });
}

export const install = defineCommand({
  name: 'install',
  summary: 'Install a chart as a new release',
  usage: '[NAME] [CHART]',
  examples: [
    [
      'From a repository, into a new namespace',
      'helm install shop example/webapp --version 1.3.1 -n shop --create-namespace',
    ],
    ['From a folder, with values', 'helm install shop ./webapp -f prod.yaml --set replicaCount=3'],
  ],
  flags: { ...DRAFT_FLAGS, ...NAMING_FLAGS, ...REPORT_FLAGS },
  async run(session, { args, flags }): Promise<void> {
    session.requireArguments(args, 1, Number.POSITIVE_INFINITY);
    checkFormat(flags.output);
    warnOfBooleanWait(session, flags);
    const dryRun = isDryRun(session, flags);
    const release = await framedAsync('INSTALLATION FAILED', async () => {
      const [name, reference] = nameAndChart(session, args, flags.generateName);
      const chart = installableChart(session, reference, flags);
      const values = await givenValues(session.io, flags);
      const earlier = dryRun ? [] : readableRevisions(session, name);
      const order = { name, chart, values, flags: withImpliedWait(flags), dryRun, earlier };
      return installRelease(session, order, flags.replace);
    });
    reportRelease(session, release, flags, dryRun);
  },
});
