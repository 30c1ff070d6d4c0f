import { compareText } from '../../../base/text.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import { Patience } from '../../kubectl/patience.ts';
import type { Resource } from '../../kubectl/resources/resource.ts';
import { framed, HelmError } from '../error.ts';
import type { Hook } from '../render/documents.ts';
import type { HelmSession } from '../session.ts';
import { applyObject, deleteObject, liveObject, resourcesOf } from './objects.ts';
import { type Obstacle, obstacleToHook, obstacleToReadiness } from './readiness.ts';
import type { Release } from './release.ts';

/** The objects were applied, but did not all become ready. */
export class NotReady extends HelmError {}

/** Waits until each object is ready or has failed, and tells what is wrong with those that are not ready. */
async function problemsAfterWaiting(
  { io, client }: HelmSession,
  resources: readonly Resource[],
  timeout: number,
  obstacleOf: (object: KubeObject | undefined) => Obstacle | undefined,
): Promise<string[]> {
  const obstacles = (): (Resource & Obstacle)[] =>
    resources.flatMap((resource) => {
      const obstacle = obstacleOf(liveObject(client, resource));
      return obstacle ? [{ ...resource, ...obstacle }] : [];
    });
  const isInTime = await new Patience(io, timeout).until(() => obstacles().every(({ status }) => status === 'Failed'));
  const problems = obstacles().map(
    ({ type, namespace = '', name, status, message }) =>
      `resource ${type.kind}/${namespace}/${name} not ready. status: ${status}, message: ${message}`,
  );
  return isInTime ? problems : [...problems, 'context deadline exceeded'];
}

export async function waitUntilReady(
  session: HelmSession,
  resources: readonly Resource[],
  timeout: number,
  waitsForJobs: boolean,
): Promise<void> {
  const problems = await problemsAfterWaiting(session, resources, timeout, (object) =>
    obstacleToReadiness(object, session.io.now(), waitsForJobs),
  );
  if (problems.length > 0) throw new NotReady(problems.join('\n'));
}

/** Notes the outcome in the hook. */
async function runHook(
  session: HelmSession,
  hook: Hook,
  event: string,
  namespace: string,
  timeout: number,
): Promise<void> {
  const { io, client } = session;
  const { delete_policies: policies = ['before-hook-creation'] } = hook;
  for (const resource of resourcesOf(client, hook.manifest, namespace)) {
    if (policies.includes('before-hook-creation')) deleteObject(client, resource);
    await new Patience(io, timeout).until(() => !liveObject(client, resource)?.metadata.deletionTimestamp);
    const startedAt = new Date(io.now()).toISOString();
    framed(`warning: Hook ${event} ${hook.path} failed`, () => applyObject(client, resource));
    const problems = await problemsAfterWaiting(session, [resource], timeout, obstacleToHook);
    const succeeded = problems.length === 0;
    hook.last_run = {
      started_at: startedAt,
      completed_at: new Date(io.now()).toISOString(),
      phase: succeeded ? 'Succeeded' : 'Failed',
    };
    if (policies.includes(succeeded ? 'hook-succeeded' : 'hook-failed')) deleteObject(client, resource);
    if (!succeeded) throw new HelmError(problems.join('\n'));
  }
}

export async function runHooks(
  session: HelmSession,
  { hooks = [], namespace }: Release,
  event: string,
  timeout: number,
): Promise<void> {
  const due = hooks
    .filter(({ events }) => events.includes(event))
    .sort((a, b) => (a.weight ?? 0) - (b.weight ?? 0) || compareText(a.name, b.name));
  for (const hook of due) await runHook(session, hook, event, namespace, timeout);
}
