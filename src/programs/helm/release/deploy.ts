// What install, upgrade, rollback and uninstall do to the cluster.
import { MINUTE } from '../../../base/clock.ts';
import { goQuote } from '../../../base/go-format.ts';
import { type FlagValues, flag } from '../../command-line/flags.ts';
import type { Resource } from '../../kubectl/resources/resource.ts';
import { attempt, framed, framedAsync, HelmError, isFailure } from '../error.ts';
import type { HelmSession } from '../session.ts';
import {
  applyObject,
  deleteObject,
  isKept,
  liveObject,
  marked,
  refuseForeign,
  resourcesOf,
  without,
} from './objects.ts';
import {
  createRelease,
  forgetRelease,
  isDeployed,
  type Release,
  revisionsIn,
  saveRelease,
  withStatus,
} from './release.ts';
import { NotReady, runHooks, waitUntilReady } from './waiting.ts';

const WAIT_STRATEGIES = ['watcher', 'hookOnly', 'legacy'];

function parseWait(text: string): string {
  if ([...WAIT_STRATEGIES, 'true', 'false'].includes(text)) return text;
  throw new Error(`invalid wait input ${goQuote(text)}. Valid inputs are watcher, hookOnly, and legacy`);
}

export const WAIT_FLAGS = {
  wait: {
    ...flag.string('Wait until the objects are ready.', {
      bare: 'watcher',
      default: 'hookOnly',
      values: WAIT_STRATEGIES,
    }),
    parse: parseWait,
  },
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
  cleanupOnFail: flag.bool('If an upgrade or a rollback fails, delete the objects that it made.'),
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
  /** The revision that the change starts from, and its objects. */
  start: Release | undefined;
  before: readonly Resource[];
  resources: readonly Resource[];
}

const FAILURE_WORDS = { install: 'Release', upgrade: 'Upgrade', rollback: 'Rollback' };

const waits = ({ wait }: { wait: string }): boolean => wait !== 'hookOnly' && wait !== 'false';

export function warnOfBooleanWait(session: HelmSession, { wait }: { wait: string }): void {
  if (WAIT_STRATEGIES.includes(wait)) return;
  const successor = wait === 'true' ? 'watcher' : 'hookOnly';
  session.log('WARN', `--wait=${wait} is deprecated (boolean value) and can be replaced with --wait=${successor}`);
}

function resourcesFor({ client }: HelmSession, { manifest, namespace }: Release, which = 'release'): Resource[] {
  return framed(`unable to build kubernetes objects from ${which} manifest`, () =>
    resourcesOf(client, manifest, namespace),
  );
}

function newResourcesFor(session: HelmSession, release: Release, operation: Operation): Resource[] {
  if (operation === 'upgrade') return resourcesOf(session.client, release.manifest, release.namespace);
  return resourcesFor(session, release, operation === 'install' ? 'release' : 'new release');
}

/** An upgrade starts from the last revision that worked, and so knows nothing of what a failed one has made since. */
function startOf(operation: Operation, earlier: readonly Release[]): Release | undefined {
  if (operation === 'install') return undefined;
  return (operation === 'upgrade' ? earlier.findLast(isDeployed) : undefined) ?? earlier.at(-1);
}

/** Refuses a release that could not be deployed, before anything is recorded. */
export function planFor(
  session: HelmSession,
  intent: Pick<Plan, 'operation' | 'release' | 'earlier'>,
  { takeOwnership }: DeployOptions,
): Plan {
  const { release, operation, earlier } = intent;
  const start = startOf(operation, earlier);
  const resources = newResourcesFor(session, release, operation).map((resource) => marked(resource, release));
  const before = start ? resourcesFor(session, start, 'current release') : [];
  if (!takeOwnership && operation !== 'rollback') {
    framed(`unable to continue with ${operation === 'install' ? operation : 'update'}`, () => {
      for (const resource of without(resources, before)) refuseForeign(session.client, resource, release);
    });
  }
  return { ...intent, start, before, resources };
}

/** One object's failure does not stop the others, unless it is new to a release that has objects already. */
function applyAll({ client }: HelmSession, { operation, resources }: Plan, options: DeployOptions): void {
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

function warnOfStrangers(session: HelmSession, { resources, before }: Plan): void {
  const warning = 'resource exists on cluster but not in original release, using cluster state as baseline';
  for (const resource of without(resources, before)) {
    const { namespace = '', name, type } = resource;
    if (liveObject(session.client, resource)) session.log('WARN', warning, { namespace, name, kind: type.kind });
  }
}

function replaceObjects(session: HelmSession, plan: Plan, options: DeployOptions): void {
  const { client } = session;
  const { operation, start, before, resources } = plan;
  if (operation === 'rollback') warnOfStrangers(session, plan);
  try {
    applyAll(session, plan, options);
  } catch (error) {
    if (operation === 'rollback' && start) saveRelease(client, withStatus(start, 'superseded'));
    throw error;
  }
  // Here the live object's policy counts, where uninstall goes by the manifest's.
  for (const old of without(before, resources)) if (!isKept(liveObject(client, old))) deleteObject(client, old);
}

async function change(session: HelmSession, plan: Plan, options: DeployOptions): Promise<void> {
  const { client } = session;
  const { operation, release, resources } = plan;
  const runHooksFor = (event: string): Promise<void> =>
    framedAsync(`failed ${event}`, async () =>
      options.noHooks ? undefined : runHooks(session, release, event, options.timeout),
    );
  await runHooksFor(`pre-${operation}`);
  const toCleanUp = options.cleanupOnFail ? resources.filter((resource) => !liveObject(client, resource)) : [];
  try {
    replaceObjects(session, plan, options);
    if (waits(options)) await waitUntilReady(session, resources, options.timeout, options.waitForJobs);
    await runHooksFor(`post-${operation}`);
  } catch (error) {
    if (operation !== 'install') for (const resource of toCleanUp) deleteObject(client, resource);
    throw error;
  }
}

/** Makes room for one more revision. The deployed one stays, however old it is. */
function pruneHistory({ client }: HelmSession, earlier: readonly Release[], most: number): void {
  const surplus = most > 0 ? Math.max(earlier.length + 1 - most, 0) : 0;
  const deployed = earlier.findLast(isDeployed);
  const forgotten = earlier.filter((revision) => revision !== deployed).slice(0, surplus);
  for (const revision of forgotten) forgetRelease(client, revision);
}

/** Records a new revision and brings the cluster in line with it. A failure is recorded too. */
export async function deploy(session: HelmSession, plan: Plan, options: DeployOptions): Promise<Release> {
  const { client } = session;
  const { operation, release, earlier, start } = plan;
  pruneHistory(session, earlier, options.historyMax);
  createRelease(client, withStatus(release, `pending-${operation}`));
  try {
    await change(session, plan, options);
  } catch (error) {
    const reason = isFailure(error) ? error.message : 'context canceled';
    // A rollback whose objects went in but never became ready is told of as an install is.
    const isUnready = operation === 'rollback' && error instanceof NotReady;
    const description = `${FAILURE_WORDS[isUnready ? 'install' : operation]} "${release.name}" failed: ${reason}`;
    saveRelease(client, withStatus(release, 'failed', description));
    if (isUnready) throw new HelmError(`release ${release.name} failed: ${reason}`);
    if (operation === 'rollback') session.log('WARN', description);
    throw error;
  }
  const replaced = earlier.filter((old) => isDeployed(old) || (operation === 'upgrade' && old === start));
  for (const old of replaced) saveRelease(client, withStatus(old, 'superseded'));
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
  if (!isInstalled && options.keepHistory) throw new HelmError(`the release named "${latest.name}" is already deleted`);
  const hasHooks = isInstalled && !options.noHooks;
  if (hasHooks) await runHooks(session, latest, 'pre-delete', options.timeout);
  const resources = isInstalled ? attempt(() => resourcesFor(session, latest)) : [];
  if (resources instanceof Error) {
    saveRelease(client, withStatus(latest, 'uninstalling', 'Deletion in progress (or silently failed)'));
    throw new HelmError(`failed to delete release: ${latest.name}`);
  }
  for (const resource of resources.toReversed()) if (!isKept(resource.object)) deleteObject(client, resource);
  if (hasHooks) await runHooks(session, latest, 'post-delete', options.timeout);
  if (options.keepHistory)
    saveRelease(client, withStatus(latest, 'uninstalled', options.description || 'Uninstallation complete'));
  else for (const revision of revisionsIn(client, latest.namespace, latest.name)) forgetRelease(client, revision);
  return resources.filter(({ object }) => isKept(object));
}
