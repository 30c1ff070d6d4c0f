import { sortedEntries } from '../../../base/go-format.ts';
import { getKey } from '../../../base/json.ts';
import type { LimitRange, LimitRangeItem, Namespace, ResourceQuota } from '../../../kube/api/generated/types.ts';
import {
  type DescribeContext,
  fields,
  heading,
  identity,
  indent,
  type Lines,
  longTime,
  section,
  table,
} from './layout.ts';

const LIMIT_HEADERS = ['Type', 'Resource', 'Min', 'Max', 'Default Request', 'Default Limit', 'Max Limit/Request Ratio'];
const SCOPE_MEANINGS: Record<string, string> = {
  Terminating:
    'Matches all pods that have an active deadline. These pods have a limited lifespan on a node before being actively terminated by the system.',
  NotTerminating:
    'Matches all pods that do not have an active deadline. These pods usually include long running pods whose container command is not expected to terminate.',
  BestEffort:
    'Matches all pods that do not have resource requirements set. These pods have a best effort quality of service.',
  NotBestEffort:
    'Matches all pods that have at least one resource requirement set. These pods have a burstable or guaranteed quality of service.',
};

function limitRows(item: LimitRangeItem): string[][] {
  const bounds = [item.min, item.max, item.defaultRequest, item.default, item.maxLimitRequestRatio];
  const names = new Set(bounds.flatMap((bound) => Object.keys(bound ?? {})));
  return [...names].sort().map((name) => [item.type, name, ...bounds.map((bound) => getKey(bound, name) ?? '-')]);
}

export function describeLimitRange({ metadata, spec }: LimitRange): Lines {
  return [...identity(metadata), ...table(LIMIT_HEADERS, (spec.limits ?? []).flatMap(limitRows))];
}

function scopeLines({ spec }: ResourceQuota, bullet: string): Lines {
  const scopes = spec.scopes?.toSorted() ?? [];
  const meanings = scopes.flatMap((scope) => getKey(SCOPE_MEANINGS, scope) ?? []);
  return [...fields({ Scopes: scopes.join(', ') || undefined }), ...indent(meanings, bullet)];
}

function usageLines({ status }: ResourceQuota): Lines {
  return sortedEntries(status.hard).map(([name, hard]) => `${name}\t${getKey(status.used, name) ?? 0}\t${hard}`);
}

export function describeQuota(quota: ResourceQuota): Lines {
  return [
    ...identity(quota.metadata),
    ...scopeLines(quota, ' * '),
    'Resource\tUsed\tHard',
    '--------\t----\t----',
    ...usageLines(quota),
  ];
}

function quotasLines(quotas: readonly ResourceQuota[]): Lines {
  if (quotas.length === 0) return ['No resource quota.'];
  const lines = quotas.flatMap((quota) => [
    `Name:\t${quota.metadata.name}`,
    ...scopeLines(quota, '* '),
    'Resource\tUsed\tHard',
    '--------\t---\t---',
    ...usageLines(quota),
  ]);
  return ['Resource Quotas', ...indent(lines)];
}

function limitsLines(ranges: readonly LimitRange[]): Lines {
  if (ranges.length === 0) return ['No LimitRange resource.'];
  const rows = ranges.flatMap(({ spec }) => (spec.limits ?? []).flatMap(limitRows));
  return ['Resource Limits', ...indent(table(LIMIT_HEADERS, rows), ' ')];
}

export function describeNamespace({ metadata, status }: Namespace, context: DescribeContext): Lines {
  const conditions = (status.conditions ?? []).map((condition) => [
    condition.type,
    condition.status,
    longTime(condition.lastTransitionTime),
    condition.reason,
    condition.message,
  ]);
  return [
    ...heading(metadata),
    ...fields({ Status: status.phase }),
    ...section('Conditions', table(['Type', 'Status', 'LastTransitionTime', 'Reason', 'Message'], conditions)),
    '',
    ...quotasLines(context.client.list('resourcequotas', metadata.name)),
    '',
    ...limitsLines(context.client.list('limitranges', metadata.name)),
  ];
}
