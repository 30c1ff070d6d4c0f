// What install, upgrade, rollback and uninstall do to the cluster.
import { MINUTE } from '../../../base/clock.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import type { Resource } from '../../kubectl/resources/resource.ts';
import { framed, framedAsync, HelmError, isFailure } from '../error.ts';
import type { HelmSession } from '../session.ts';
import {
  applyObject,
  deleteObject,
  isKept,
  isSame,
  liveObject,
  marked,
  refuseForeign,
  resourcesOf,
} from './objects.ts';
import { forgetRelease, type Release, revisionsIn, saveRelease, withStatus } from './release.ts';
import { runHooks, waitUntilReady } from './waiting.ts';

export const WAIT_FLAGS = {
  wait: flag.string('Wait until the objects are ready.', { bare: 'watcher', default: 'hookOnly' }),
  timeout: flag.duration('How long to wait.', { default: 5 * MINUTE }),
  noHooks: flag.bool("Skip the chart's hooks."),
};

export const DEPLOY_FLAGS = {
  ...WAIT_FLAGS,
  dryRun: flag.string('Change nothing, and print the manifest: "client" or "server".', {
    default: 'none',
    bare: 'unset',
    values: ['client', 'server'],
  }),
  waitForJobs: flag.bool('With --wait, wait for Jobs to end too.'),
  forceConflicts: flag.bool('Take over fields that someone else has changed.'),
  forceReplace: flag.bool('Refused, since objects are applied on the server; see --force-conflicts.'),
  force: flag.bool('The old name of --force-replace.', { hidden: true, deprecated: 'use --force-replace instead' }),
  serverSide: flag.notSimulated('string', 'objects are always applied on the server', {
    bare: 'true',
    default: 'true',
  }),
  cleanupOnFail: flag.notSimulated('bool', 'use --rollback-on-failure'),
  historyMax: flag.int('How many revisions to keep; 0 keeps all.', { default: 10 }),
};

export type DeployOptions = FlagValues<typeof DEPLOY_FLAGS> & { takeOwnership?: boolean };
type Operation = 'install' | 'upgrade' | 'rollback';

/** A new revision that has passed its checks. */
export interface Plan {
  operation: Operation;
  release: Release;
  /** The release's stored revisions, oldest first. */
  earlier: readonly Release[];
  resources: readonly Resource[];
}

const FAILURE_WORDS = { install: 'Release', upgrade: 'Upgrade', rollback: 'Rollback' };

const waits = ({ wait }: { wait: string }): boolean => wait !== 'hookOnly' && wait !== 'false';

function resourcesFor({ client }: HelmSession, { manifest, namespace }: Release): Resource[] {
  return framed('unable to build kubernetes objects from release manifest', () =>
    resourcesOf(client, manifest, namespace),
  );
}

/** Refuses a release that could not be deployed, before anything is recorded. */
export function planFor(session: HelmSession, intent: Omit<Plan, 'resources'>, { takeOwnership }: DeployOptions): Plan {
  const { release, operation } = intent;
  const resources = resourcesFor(session, release).map((resource) => marked(resource, release));
  for (const resource of takeOwnership ? [] : resources) {
    framed(`unable to continue with ${operation === 'install' ? operation : 'update'}`, () =>
      refuseForeign(session.client, resource, release),
    );
  }
  return { ...intent, resources };
}

/** One object's failure does not stop the others, unless it is new to a release that has objects already. */
function applyAll(
  { client }: HelmSession,
  resources: readonly Resource[],
  operation: Operation,
  options: DeployOptions,
): void {
  const failures: string[] = [];
  const isFresh = operation === 'install' && !resources.some((resource) => liveObject(client, resource));
  if (!isFresh && (options.forceReplace || options.force))
    throw new HelmError('invalid operation: cannot use server-side apply and force replace together');
  for (const resource of resources) {
    try {
      applyObject(client, resource, options.forceConflicts);
    } catch (error) {
      if (!isFailure(error)) throw error;
      if (!isFresh && !liveObject(client, resource)) throw new HelmError(`failed to create resource: ${error.message}`);
      failures.push(error.message);
    }
  }
  if (failures.length > 0) throw new HelmError(failures.join(isFresh ? '\n' : ' && '));
}

async function change(session: HelmSession, plan: Plan, options: DeployOptions): Promise<void> {
  const { operation, release, earlier, resources } = plan;
  const { client } = session;
  const runHooksFor = (event: string): Promise<void> =>
    framedAsync(`failed ${event}`, async () =>
      options.noHooks ? undefined : runHooks(session, release, event, options.timeout),
    );
  // A failed revision may have made objects too.
  const standing = earlier.slice(
    Math.max(
      earlier.findLastIndex(({ info }) => info.status === 'deployed'),
      0,
    ),
  );
  const before = standing
    .filter(({ info }) => info.status !== 'uninstalled')
    .flatMap((each) => resourcesFor(session, each));
  await runHooksFor(`pre-${operation}`);
  applyAll(session, resources, operation, options);
  for (const old of before)
    if (!isKept(old) && !resources.some((resource) => isSame(resource, old))) deleteObject(client, old);
  if (waits(options)) await waitUntilReady(session, resources, options.timeout, options.waitForJobs);
  await runHooksFor(`post-${operation}`);
}

/** Records a new revision and brings the cluster in line with it. A failure is recorded too. */
export async function deploy(session: HelmSession, plan: Plan, options: DeployOptions): Promise<Release> {
  const { client } = session;
  const { operation, release, earlier } = plan;
  saveRelease(client, withStatus(release, `pending-${operation}`));
  try {
    await change(session, plan, options);
  } catch (error) {
    const reason = isFailure(error) ? error.message : 'context canceled';
    const description = `${FAILURE_WORDS[operation]} "${release.name}" failed: ${reason}`;
    if (operation === 'rollback') session.log('WARN', description);
    saveRelease(client, withStatus(release, 'failed', description));
    throw error;
  }
  for (const old of earlier.filter(({ info }) => info.status === 'deployed'))
    saveRelease(client, withStatus(old, 'superseded'));
  const surplus = options.historyMax > 0 ? earlier.length + 1 - options.historyMax : 0;
  for (const old of earlier.slice(0, Math.max(surplus, 0))) forgetRelease(client, old);
  const deployed = withStatus(release, 'deployed');
  saveRelease(client, deployed);
  return deployed;
}

/** The new revision that repeats an earlier one; for 0, the one before the latest. */
export function rollbackOf(session: HelmSession, earlier: readonly Release[], wanted: number): Release {
  const latest = earlier.at(-1);
  if (!latest) throw new HelmError('release: not found');
  const revision = wanted || latest.version - 1;
  const target = earlier.find(({ version }) => version === revision);
  if (!target) throw new HelmError(`release has no ${revision} version`);
  const info = {
    ...target.info,
    last_deployed: new Date(session.io.now()).toISOString(),
    description: `Rollback to ${revision}`,
  };
  return { ...target, info, version: latest.version + 1 };
}

export async function rollBack(
  session: HelmSession,
  earlier: readonly Release[],
  revision: number,
  options: DeployOptions,
): Promise<void> {
  const release = rollbackOf(session, earlier, revision);
  await deploy(session, planFor(session, { operation: 'rollback', release, earlier }, options), options);
}

/** Gives the objects that their resource policy kept. */
export async function removeRelease(
  session: HelmSession,
  latest: Release,
  options: FlagValues<typeof WAIT_FLAGS> & { keepHistory?: boolean; description?: string },
): Promise<Resource[]> {
  const { client } = session;
  const isInstalled = latest.info.status !== 'uninstalled';
  const resources = isInstalled ? resourcesFor(session, latest) : [];
  const hasHooks = isInstalled && !options.noHooks;
  if (hasHooks) await runHooks(session, latest, 'pre-delete', options.timeout);
  for (const resource of resources.toReversed()) if (!isKept(resource)) deleteObject(client, resource);
  if (hasHooks) await runHooks(session, latest, 'post-delete', options.timeout);
  if (options.keepHistory)
    saveRelease(client, withStatus(latest, 'uninstalled', options.description || 'Uninstallation complete'));
  else for (const revision of revisionsIn(client, latest.namespace, latest.name)) forgetRelease(client, revision);
  return resources.filter(isKept);
}
