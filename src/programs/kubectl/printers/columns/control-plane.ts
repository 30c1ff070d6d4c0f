import type {
  APIService,
  ComponentStatus,
  FlowSchema,
  PriorityLevelConfiguration,
  ResourceResourceClaim,
  ResourceSlice,
  ValidatingAdmissionPolicy,
  ValidatingAdmissionPolicyBinding,
} from '../../../../kube/api/generated/types.ts';
import { conditionOf, hasCondition, type KubeObject } from '../../../../kube/api/objects.ts';
import { AGE, type Column, column, NAME, NONE, UNSET } from './column.ts';

export const componentStatusColumns: Column<ComponentStatus>[] = [
  NAME,
  column('STATUS', (component) => (hasCondition(component, 'Healthy') ? 'Healthy' : 'Unhealthy')),
  column('MESSAGE', (component) => conditionOf(component, 'Healthy')?.message),
  column('ERROR', (component) => conditionOf(component, 'Healthy')?.error),
];

export const apiServiceColumns: Column<APIService>[] = [
  NAME,
  column('SERVICE', ({ spec: { service } }) => (service ? `${service.namespace}/${service.name}` : 'Local')),
  column('AVAILABLE', (service) => {
    const { status = 'Unknown', reason } = conditionOf(service.status, 'Available') ?? {};
    return status !== 'True' && reason ? `${status} (${reason})` : status;
  }),
  AGE,
];

export const webhookColumns: Column<KubeObject & { webhooks?: unknown[] }>[] = [
  NAME,
  column('WEBHOOKS', ({ webhooks }) => webhooks?.length ?? 0),
  AGE,
];

export const admissionPolicyColumns: Column<ValidatingAdmissionPolicy>[] = [
  NAME,
  column('VALIDATIONS', ({ spec }) => spec.validations?.length ?? 0),
  column('PARAMKIND', ({ spec: { paramKind } }) => (paramKind ? `${paramKind.apiVersion}/${paramKind.kind}` : UNSET)),
  AGE,
];

export const admissionBindingColumns: Column<ValidatingAdmissionPolicyBinding>[] = [
  NAME,
  column('POLICYNAME', ({ spec }) => spec.policyName),
  column('PARAMREF', ({ spec: { paramRef } }) => (paramRef ? `${paramRef.namespace || '*'}/${paramRef.name}` : UNSET)),
  AGE,
];

export const flowSchemaColumns: Column<FlowSchema>[] = [
  NAME,
  column('PRIORITYLEVEL', ({ spec }) => spec.priorityLevelConfiguration.name),
  column('MATCHINGPRECEDENCE', ({ spec }) => spec.matchingPrecedence),
  column('DISTINGUISHERMETHOD', ({ spec }) => spec.distinguisherMethod?.type ?? NONE),
  AGE,
  column('MISSINGPL', ({ status }) => status.conditions?.find(({ type }) => type === 'Dangling')?.status ?? '?'),
];

export const priorityLevelColumns: Column<PriorityLevelConfiguration>[] = [
  NAME,
  column('TYPE', ({ spec }) => spec.type),
  column('NOMINALCONCURRENCYSHARES', ({ spec }) => spec.limited?.nominalConcurrencyShares ?? NONE),
  column('QUEUES', ({ spec }) => spec.limited?.limitResponse?.queuing?.queues ?? NONE),
  column('HANDSIZE', ({ spec }) => spec.limited?.limitResponse?.queuing?.handSize ?? NONE),
  column('QUEUELENGTHLIMIT', ({ spec }) => spec.limited?.limitResponse?.queuing?.queueLengthLimit ?? NONE),
  AGE,
];

export const resourceClaimColumns: Column<ResourceResourceClaim>[] = [
  NAME,
  column('STATE', ({ status }) => {
    if (!status.allocation) return 'pending';
    return status.reservedFor?.length ? 'allocated,reserved' : 'allocated';
  }),
  AGE,
];

export const resourceSliceColumns: Column<ResourceSlice>[] = [
  NAME,
  column('NODE', ({ spec }) => spec.nodeName),
  column('DRIVER', ({ spec }) => spec.driver),
  column('POOL', ({ spec }) => spec.pool.name),
  AGE,
];
