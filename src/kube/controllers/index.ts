import type { Controller } from '../api/controller.ts';
import { roleAggregation } from './access/role-aggregation.ts';
import { signer } from './access/signer.ts';
import { tokenSecrets } from './access/token-secrets.ts';
import { autoscalerController } from './autoscaler/controller.ts';
import { backupOperator } from './backup-operator.ts';
import { cronJobController } from './cron-job/controller.ts';
import { daemonSetController } from './daemon-set/controller.ts';
import { deploymentController } from './deployment/controller.ts';
import { disruptionBudgets } from './disruption-budgets.ts';
import { endpointsController } from './endpoints/endpoints.ts';
import { sliceController, sliceMirror } from './endpoints/slices.ts';
import { eventExpiry } from './events/expiry.ts';
import { garbageCollector } from './garbage-collector.ts';
import { jobController, jobPodRelease, jobTimeToLive } from './job/controller.ts';
import { namespaceDeletion } from './namespaces/deletion.ts';
import { defaultServiceAccounts } from './namespaces/furnishing.ts';
import { nodeEnrolment } from './nodes/enrolment.ts';
import { finishedPodCollector, podCollector } from './nodes/pod-collector.ts';
import { replicaSetController, replicationController } from './replica-set/controller.ts';
import { resourceQuotas } from './resource-quotas.ts';
import { statefulSetController } from './stateful-set/controller.ts';

/** The controllers that need nothing but the cluster, in the order of their turns. */
export const CONTROLLERS: readonly Controller[] = [
  roleAggregation,
  signer,
  tokenSecrets,
  defaultServiceAccounts,
  namespaceDeletion,
  garbageCollector,
  eventExpiry,
  nodeEnrolment,
  podCollector,
  finishedPodCollector,
  autoscalerController,
  deploymentController,
  replicaSetController,
  replicationController,
  daemonSetController,
  statefulSetController,
  cronJobController,
  jobController,
  jobPodRelease,
  jobTimeToLive,
  disruptionBudgets,
  endpointsController,
  sliceController,
  sliceMirror,
  resourceQuotas,
  backupOperator,
];
