import { framedAsync, HelmError, isFailure } from '../error.ts';
import type { HelmSession } from '../session.ts';
import { type DeployOptions, waits } from './deploy-flags.ts';
import { applyObject, deleteObject, isKept, liveObject, without } from './objects.ts';
import type { Plan } from './plan.ts';
import { createRelease, forgetRelease, isDeployed, type Release, saveRelease, withStatus } from './release.ts';
import { NotReady, runHooks, waitUntilReady } from './waiting.ts';

const FAILURE_WORDS = { install: 'Release', upgrade: 'Upgrade', rollback: 'Rollback' };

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
