import type { Kind } from '../call.ts';
import { clusterRoleBinding, roleBinding } from './access/binding.ts';
import { REVIEW_KINDS } from './access/reviews.ts';
import { clusterRole, role } from './access/role.ts';
import { serviceAccount } from './access/service-account.ts';
import { signingRequest } from './access/signing-request.ts';
import { autoscaler } from './autoscaling/autoscaler.ts';
import { cronJob } from './batch/cron-job.ts';
import { job } from './batch/job.ts';
import { ADMISSION_CONFIGURATION_KINDS } from './cluster/admission-configuration.ts';
import { apiService } from './cluster/api-service.ts';
import { componentStatus } from './cluster/component-status.ts';
import { event, groupedEvent } from './cluster/event.ts';
import { lease } from './cluster/lease.ts';
import { namespace } from './cluster/namespace.ts';
import { node } from './cluster/node.ts';
import { priorityClass } from './cluster/priority-class.ts';
import { runtimeClass } from './cluster/runtime-class.ts';
import { configMap, secret } from './configuration.ts';
import { definition } from './custom/definition.ts';
import { ingress } from './ingress/ingress.ts';
import { ingressClass } from './ingress/ingress-class.ts';
import { endpointSlice, endpoints } from './network/endpoints.ts';
import { networkPolicy } from './network/network-policy.ts';
import { binding } from './pods/binding.ts';
import { pod } from './pods/pod.ts';
import { disruptionBudget } from './policy/disruption-budget.ts';
import { limitRange } from './policy/limit-range.ts';
import { resourceQuota } from './policy/resource-quota.ts';
import { serviceAddress, serviceRange } from './services/addresses.ts';
import { service } from './services/service.ts';
import { claim } from './storage/claim.ts';
import { csiDriver, csiNode, volumeAttachment } from './storage/csi.ts';
import { persistentVolume } from './storage/persistent-volume.ts';
import { storageClass } from './storage/storage-class.ts';
import { controllerRevision } from './workloads/controller-revision.ts';
import { daemonSet } from './workloads/daemon-set.ts';
import { deployment } from './workloads/deployment.ts';
import { replicaSet } from './workloads/replica-set.ts';
import { replicationController } from './workloads/replication-controller.ts';
import { statefulSet } from './workloads/stateful-set.ts';
import { podTemplate } from './workloads/template.ts';

export const KINDS: readonly Kind[] = [
  role,
  clusterRole,
  roleBinding,
  clusterRoleBinding,
  serviceAccount,
  signingRequest,
  ...REVIEW_KINDS,
  autoscaler,
  definition,
  ingress,
  ingressClass,
  cronJob,
  job,
  ...ADMISSION_CONFIGURATION_KINDS,
  apiService,
  componentStatus,
  event,
  groupedEvent,
  lease,
  namespace,
  node,
  priorityClass,
  runtimeClass,
  configMap,
  secret,
  endpoints,
  endpointSlice,
  networkPolicy,
  disruptionBudget,
  limitRange,
  resourceQuota,
  binding,
  pod,
  service,
  serviceAddress,
  serviceRange,
  persistentVolume,
  claim,
  storageClass,
  csiDriver,
  csiNode,
  volumeAttachment,
  controllerRevision,
  daemonSet,
  deployment,
  podTemplate,
  replicaSet,
  replicationController,
  statefulSet,
];
