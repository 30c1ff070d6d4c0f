// What the image of the backup-operator chart does: it keeps a CronJob for each BackupPlan.

import { decideAccess } from '../api/access/decision.ts';
import { serviceAccountName, withImpliedGroups } from '../api/access/users.ts';
import type { Client } from '../api/client.ts';
import type { Controller, Reconcile } from '../api/controller.ts';
import { isApiError } from '../api/errors.ts';
import type { Pod } from '../api/generated/types.ts';
import { controlledBy, controllerOf, isBeingDeleted, type KubeObject, keyOf } from '../api/objects.ts';
import { isPodReady } from '../api/pods.ts';
import type { ClusterView } from '../api/view.ts';
import { reconcileEach } from './common/reconcile.ts';

export const BACKUP_OPERATOR_IMAGE = 'examplecorp/backup-operator';
const PLANS = 'backupplans.backup.example.com';

const NEEDED_RIGHTS = [
  { verb: 'watch', group: 'backup.example.com', resource: 'backupplans' },
  { verb: 'create', group: 'batch', resource: 'cronjobs' },
];

interface BackupPlan extends KubeObject {
  spec?: { schedule?: string; target?: string; keep?: number; paused?: boolean };
  status?: { phase: string; message?: string };
}

function isWorkingOperator(view: ClusterView, pod: Pod): boolean {
  if (!isPodReady(pod) || !pod.spec.containers.some(({ image }) => image?.startsWith(BACKUP_OPERATOR_IMAGE)))
    return false;
  const name = serviceAccountName({ namespace: pod.metadata.namespace ?? '', name: pod.spec.serviceAccountName ?? '' });
  return NEEDED_RIGHTS.every((action) => decideAccess(view, withImpliedGroups({ name, groups: [] }), action).allowed);
}

function schedule(client: Client, plan: BackupPlan): BackupPlan['status'] {
  const { schedule: times = '', target, keep, paused } = plan.spec ?? {};
  const metadata = {
    namespace: plan.metadata.namespace,
    name: `${plan.metadata.name}-backup`,
    ownerReferences: [controlledBy(plan)],
  };
  const container = { name: 'backup', image: 'busybox:1.36', command: ['echo', `backed up ${target}`] };
  const jobTemplate = { spec: { template: { spec: { restartPolicy: 'Never', containers: [container] } } } };
  const spec = { schedule: times, suspend: paused, successfulJobsHistoryLimit: keep, jobTemplate };
  try {
    if (client.find('cronjobs.batch', metadata)) client.patch('cronjobs.batch', metadata, 'strategic', { spec });
    else client.create('cronjobs.batch', { metadata, spec });
    return { phase: paused ? 'Paused' : 'Scheduled' };
  } catch (error) {
    if (!isApiError(error, 'Invalid')) throw error;
    return { phase: 'Failed', message: error.message };
  }
}

export const backupOperator: Controller = {
  name: 'backup-operator',
  runsIn: (view) => view.list('pods').some((pod) => isWorkingOperator(view, pod)),
  start(context): Reconcile {
    const { client, watch, enqueue } = context;
    watch('cronjobs.batch', ({ object }) => {
      const owner = controllerOf(object);
      if (owner?.kind === 'BackupPlan') enqueue(keyOf({ namespace: object.metadata.namespace, name: owner.name }));
    });
    return reconcileEach(context, PLANS, (plan: BackupPlan) => {
      if (isBeingDeleted(plan)) return;
      client.modifyStatus(PLANS, plan, (copy) => {
        copy.status = schedule(client, plan);
      });
    });
  },
};
