import { sortedEntries } from '../../../../base/go-format.ts';
import { getKey } from '../../../../base/json.ts';
import type {
  ConfigMap,
  Lease,
  Namespace,
  PriorityClass,
  ResourceQuota,
  RuntimeClass,
  Secret,
} from '../../../../kube/api/generated/types.ts';
import { AGE, type Column, column, NAME } from './column.ts';

export const namespaceColumns: Column<Namespace>[] = [NAME, column('STATUS', ({ status }) => status.phase), AGE];

export const configMapColumns: Column<ConfigMap>[] = [
  NAME,
  column('DATA', ({ data, binaryData }) => Object.keys({ ...data, ...binaryData }).length),
  AGE,
];

export const secretColumns: Column<Secret>[] = [
  NAME,
  column('TYPE', ({ type }) => type),
  column('DATA', ({ data }) => Object.keys(data ?? {}).length),
  AGE,
];

function usageText({ status }: ResourceQuota, ofLimits: boolean): string {
  return sortedEntries(status.hard)
    .filter(([name]) => name.startsWith('limits.') === ofLimits)
    .map(([name, hard]) => `${name}: ${getKey(status.used, name) ?? 0}/${hard}`)
    .join(', ');
}

export const quotaColumns: Column<ResourceQuota>[] = [
  NAME,
  column('REQUEST', (quota) => usageText(quota, false)),
  column('LIMIT', (quota) => usageText(quota, true)),
  AGE,
];

export const priorityClassColumns: Column<PriorityClass>[] = [
  NAME,
  column('VALUE', ({ value }) => value ?? 0),
  column('GLOBAL-DEFAULT', ({ globalDefault }) => globalDefault ?? false),
  AGE,
  column('PREEMPTIONPOLICY', ({ preemptionPolicy }) => preemptionPolicy),
];

export const leaseColumns: Column<Lease>[] = [NAME, column('HOLDER', ({ spec }) => spec.holderIdentity), AGE];

export const runtimeClassColumns: Column<RuntimeClass>[] = [NAME, column('HANDLER', ({ handler }) => handler), AGE];
