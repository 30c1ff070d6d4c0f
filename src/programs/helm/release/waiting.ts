import { compareText } from '../../../base/text.ts';
import type { DaemonSet, Deployment, Job, PersistentVolumeClaim, Pod } from '../../../kube/api/generated/types.ts';
import { hasCondition, type KubeObject } from '../../../kube/api/objects.ts';
import { isPodFinished, isPodReady } from '../../../kube/api/pods.ts';
import { Patience } from '../../kubectl/patience.ts';
import type { Resource } from '../../kubectl/resources/resource.ts';
import { HelmError } from '../error.ts';
import type { Hook } from '../render/documents.ts';
import type { HelmSession } from '../session.ts';
import { applyObject, deleteObject, liveObject, resourcesOf } from './objects.ts';
import type { Release } from './release.ts';

const isJobOver = ({ status }: Job): boolean => hasCondition(status, 'Complete') || hasCondition(status, 'Failed');

function isReady(object: KubeObject | undefined, waitsForJobs: boolean): boolean {
  switch (object?.kind) {
    case 'Deployment':
    case 'StatefulSet': {
      const { spec, status } = object as Deployment;
      return [status.replicas, status.updatedReplicas, status.readyReplicas].every(
        (count = 0) => count === spec.replicas,
      );
    }
    case 'DaemonSet':
      return (object as DaemonSet).status.numberReady === (object as DaemonSet).status.desiredNumberScheduled;
    case 'Pod':
      return isPodReady(object as Pod) || isPodFinished(object as Pod);
    case 'PersistentVolumeClaim':
      return (object as PersistentVolumeClaim).status.phase === 'Bound';
    case 'Job':
      return !waitsForJobs || isJobOver(object as Job);
    default:
      return object !== undefined;
  }
}

function notReady({ type, namespace = '', name }: Resource): string {
  return `resource ${type.kind}/${namespace}/${name} not ready. status: InProgress`;
}

export async function waitUntilReady(
  { io, client }: HelmSession,
  resources: readonly Resource[],
  timeout: number,
  waitsForJobs: boolean,
): Promise<void> {
  const pending = (): Resource[] =>
    resources.filter((resource) => !isReady(liveObject(client, resource), waitsForJobs));
  if (await new Patience(io, timeout).until(() => pending().length === 0)) return;
  throw new HelmError([...pending().map(notReady), 'context deadline exceeded'].join('\n'));
}

/** Undefined while it runs. */
function hookSucceeded(object: KubeObject | undefined): boolean | undefined {
  if (object?.kind === 'Job')
    return isJobOver(object as Job) ? hasCondition((object as Job).status, 'Complete') : undefined;
  if (object?.kind === 'Pod')
    return isPodFinished(object as Pod) ? (object as Pod).status.phase === 'Succeeded' : undefined;
  return true;
}

/** Notes the outcome in the hook. */
async function runHook({ io, client }: HelmSession, hook: Hook, namespace: string, timeout: number): Promise<void> {
  const { delete_policies: policies = ['before-hook-creation'] } = hook;
  for (const resource of resourcesOf(client, hook.manifest, namespace)) {
    const outcome = (): boolean | undefined => hookSucceeded(liveObject(client, resource));
    if (policies.includes('before-hook-creation')) deleteObject(client, resource);
    await new Patience(io, timeout).until(() => !liveObject(client, resource)?.metadata.deletionTimestamp);
    const startedAt = new Date(io.now()).toISOString();
    applyObject(client, resource);
    await new Patience(io, timeout).until(() => outcome() !== undefined);
    const succeeded = outcome();
    hook.last_run = {
      started_at: startedAt,
      completed_at: new Date(io.now()).toISOString(),
      phase: succeeded ? 'Succeeded' : 'Failed',
    };
    if (policies.includes(succeeded ? 'hook-succeeded' : 'hook-failed')) deleteObject(client, resource);
    if (succeeded === undefined) throw new HelmError(`${notReady(resource)}\ncontext deadline exceeded`);
    if (!succeeded) throw new HelmError(notReady(resource).replace('InProgress', 'Failed'));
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
  for (const hook of due) await runHook(session, hook, namespace, timeout);
}
