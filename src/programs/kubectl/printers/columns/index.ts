import { getKey } from '../../../../base/json.ts';
import type { BuiltInResources, CustomResourceDefinition } from '../../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { BUILT_IN_TYPES, parseApiVersion, typeOfKind } from '../../../../kube/api/resource-types.ts';
import type { Release } from '../../../../releases/index.ts';
import * as access from './access.ts';
import { autoscalerColumns } from './autoscalers.ts';
import { AGE, type Column, type ColumnsFor, CREATED_AT, NAME } from './column.ts';
import * as configuration from './configuration.ts';
import * as controlPlane from './control-plane.ts';
import { customResourceColumns, definitionColumns } from './custom-resources.ts';
import { eventColumns } from './events.ts';
import * as network from './network.ts';
import { nodeColumns } from './nodes.ts';
import { podColumns } from './pods.ts';
import * as storage from './storage.ts';
import * as workloads from './workloads.ts';

/** A built-in kind that is not listed shows its name and when it was made. */
const COLUMNS: {
  [Key in keyof BuiltInResources]?: Column<BuiltInResources[Key]>[] | ColumnsFor<BuiltInResources[Key]>;
} = {
  pods: podColumns,
  nodes: nodeColumns,
  events: eventColumns,
  'events.events.k8s.io': eventColumns,
  'deployments.apps': workloads.deploymentColumns,
  'replicasets.apps': workloads.replicaSetColumns,
  'daemonsets.apps': workloads.daemonSetColumns,
  'statefulsets.apps': workloads.statefulSetColumns,
  'controllerrevisions.apps': workloads.controllerRevisionColumns,
  replicationcontrollers: workloads.replicationControllerColumns,
  podtemplates: workloads.podTemplateColumns,
  'jobs.batch': workloads.jobColumns,
  'cronjobs.batch': workloads.cronJobColumns,
  'poddisruptionbudgets.policy': workloads.disruptionBudgetColumns,
  'horizontalpodautoscalers.autoscaling': autoscalerColumns,
  namespaces: configuration.namespaceColumns,
  configmaps: configuration.configMapColumns,
  secrets: configuration.secretColumns,
  resourcequotas: configuration.quotaColumns,
  'priorityclasses.scheduling.k8s.io': configuration.priorityClassColumns,
  'leases.coordination.k8s.io': configuration.leaseColumns,
  'runtimeclasses.node.k8s.io': configuration.runtimeClassColumns,
  services: network.serviceColumns,
  endpoints: network.endpointsColumns,
  'endpointslices.discovery.k8s.io': network.endpointSliceColumns,
  'ingresses.networking.k8s.io': network.ingressColumns,
  'ingressclasses.networking.k8s.io': network.ingressClassColumns,
  'networkpolicies.networking.k8s.io': network.networkPolicyColumns,
  'servicecidrs.networking.k8s.io': network.serviceCidrColumns,
  'ipaddresses.networking.k8s.io': network.ipAddressColumns,
  persistentvolumes: storage.volumeColumns,
  persistentvolumeclaims: storage.claimColumns,
  'storageclasses.storage.k8s.io': storage.storageClassColumns,
  'csidrivers.storage.k8s.io': storage.csiDriverColumns,
  'csinodes.storage.k8s.io': storage.csiNodeColumns,
  'csistoragecapacities.storage.k8s.io': storage.storageCapacityColumns,
  'volumeattachments.storage.k8s.io': storage.attachmentColumns,
  'volumeattributesclasses.storage.k8s.io': storage.attributesClassColumns,
  serviceaccounts: access.serviceAccountColumns,
  'rolebindings.rbac.authorization.k8s.io': access.bindingColumns,
  'clusterrolebindings.rbac.authorization.k8s.io': access.bindingColumns,
  'certificatesigningrequests.certificates.k8s.io': access.signingRequestColumns,
  'customresourcedefinitions.apiextensions.k8s.io': definitionColumns,
  componentstatuses: controlPlane.componentStatusColumns,
  'apiservices.apiregistration.k8s.io': controlPlane.apiServiceColumns,
  'mutatingwebhookconfigurations.admissionregistration.k8s.io': controlPlane.webhookColumns,
  'validatingwebhookconfigurations.admissionregistration.k8s.io': controlPlane.webhookColumns,
  'validatingadmissionpolicies.admissionregistration.k8s.io': controlPlane.admissionPolicyColumns,
  'validatingadmissionpolicybindings.admissionregistration.k8s.io': controlPlane.admissionBindingColumns,
  'flowschemas.flowcontrol.apiserver.k8s.io': controlPlane.flowSchemaColumns,
  'prioritylevelconfigurations.flowcontrol.apiserver.k8s.io': controlPlane.priorityLevelColumns,
  'resourceclaims.resource.k8s.io': controlPlane.resourceClaimColumns,
  'resourceslices.resource.k8s.io': controlPlane.resourceSliceColumns,
  'resourceclaimtemplates.resource.k8s.io': [NAME, AGE],
  'deviceclasses.resource.k8s.io': [NAME, AGE],
};

/** The columns that an API server of that release gives to objects of one kind. */
export function columnsFor(
  rows: readonly [KubeObject, ...KubeObject[]],
  release: Release,
  definition: CustomResourceDefinition | undefined,
): Column[] {
  const [sample] = rows;
  if (sample.kind === 'Scale' && sample.apiVersion === 'autoscaling/v1') return workloads.scaleColumns as Column[];
  const type = typeOfKind(BUILT_IN_TYPES, sample);
  if (!type) return customResourceColumns(definition, parseApiVersion(sample.apiVersion).version);
  const columns = getKey<unknown>(COLUMNS, type.key) as Column[] | ColumnsFor<KubeObject> | undefined;
  return typeof columns === 'function' ? columns(release, rows) : (columns ?? [NAME, CREATED_AT]);
}
