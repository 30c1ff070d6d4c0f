import { getKey } from '../../../base/json.ts';
import { alignTabs } from '../../../base/table.ts';
import type { BuiltInResources } from '../../../kube/api/generated/types.ts';
import type { KubeObject, ResourceKey } from '../../../kube/api/objects.ts';
import { escapeForTerminal } from '../printers/table-printer.ts';
import { describeAutoscaler } from './autoscaler.ts';
import { describeConfigMap, describePriorityClass, describeSecret } from './configuration.ts';
import { describeDaemonSet } from './daemon-set.ts';
import { describeDeployment } from './deployment.ts';
import { describeDisruptionBudget } from './disruption-budget.ts';
import { describeEndpointSlice, describeEndpoints } from './endpoints.ts';
import { describeGeneric } from './generic.ts';
import { describeIngress, describeIngressClass } from './ingress.ts';
import { describeCronJob, describeJob } from './job.ts';
import type { DescribeContext, Describer } from './layout.ts';
import { describeLimitRange, describeNamespace, describeQuota } from './namespace.ts';
import { describeNetworkPolicy } from './network-policy.ts';
import { describeNode } from './node.ts';
import { describePod } from './pod.ts';
import { describeReplicaSet, describeReplicationController } from './replica-set.ts';
import { describeRole, describeRoleBinding } from './role.ts';
import { describeService } from './service.ts';
import { describeServiceAccount } from './service-account.ts';
import { describeSigningRequest } from './signing-request.ts';
import { describeStatefulSet } from './stateful-set.ts';
import { describeClaim, describeCsiNode, describeStorageClass, describeVolume } from './storage.ts';

const DESCRIBERS: { [Key in keyof BuiltInResources]?: Describer<BuiltInResources[Key]> } = {
  pods: describePod,
  nodes: describeNode,
  namespaces: describeNamespace,
  limitranges: describeLimitRange,
  resourcequotas: describeQuota,
  configmaps: describeConfigMap,
  secrets: describeSecret,
  'priorityclasses.scheduling.k8s.io': describePriorityClass,
  'deployments.apps': describeDeployment,
  'replicasets.apps': describeReplicaSet,
  replicationcontrollers: describeReplicationController,
  'daemonsets.apps': describeDaemonSet,
  'statefulsets.apps': describeStatefulSet,
  'jobs.batch': describeJob,
  'cronjobs.batch': describeCronJob,
  'horizontalpodautoscalers.autoscaling': describeAutoscaler,
  'poddisruptionbudgets.policy': describeDisruptionBudget,
  services: describeService,
  endpoints: describeEndpoints,
  'endpointslices.discovery.k8s.io': describeEndpointSlice,
  'ingresses.networking.k8s.io': describeIngress,
  'ingressclasses.networking.k8s.io': describeIngressClass,
  'networkpolicies.networking.k8s.io': describeNetworkPolicy,
  persistentvolumes: describeVolume,
  persistentvolumeclaims: describeClaim,
  'csinodes.storage.k8s.io': describeCsiNode,
  'storageclasses.storage.k8s.io': describeStorageClass,
  'certificatesigningrequests.certificates.k8s.io': describeSigningRequest,
  serviceaccounts: describeServiceAccount,
  'roles.rbac.authorization.k8s.io': describeRole,
  'clusterroles.rbac.authorization.k8s.io': describeRole,
  'rolebindings.rbac.authorization.k8s.io': describeRoleBinding,
  'clusterrolebindings.rbac.authorization.k8s.io': describeRoleBinding,
};

/** The text that `kubectl describe` prints for one object. */
export function describeObject(resource: ResourceKey, object: KubeObject, context: DescribeContext): string {
  const describer = (getKey<unknown>(DESCRIBERS, resource) as Describer<KubeObject> | undefined) ?? describeGeneric;
  const text = escapeForTerminal(`${describer(object, context).join('\n')}\n`);
  return alignTabs(text, { minWidth: 0, padding: 2 });
}
