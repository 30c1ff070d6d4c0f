import type {
  HorizontalPodAutoscaler,
  MetricSpec,
  MetricStatus,
  MetricTarget,
  MetricValueStatus,
} from '../../../../kube/api/generated/types.ts';
import { AGE, type Column, column, NAME, NONE, UNKNOWN, UNSET } from './column.ts';

const SHOWN_METRICS = 2;

/** A metric, and its reading, fill in just one of these. */
const SOURCES = ['resource', 'containerResource', 'pods', 'object', 'external'] as const;

export function targetOf(metric: MetricSpec): MetricTarget | undefined {
  return SOURCES.map((source) => metric[source]?.target).find(Boolean);
}

export function currentOf(reading: MetricStatus | undefined): MetricValueStatus | undefined {
  return SOURCES.map((source) => reading?.[source]?.current).find(Boolean);
}

function targetText(metric: MetricSpec, reading: MetricStatus | undefined): string {
  const target = targetOf(metric);
  const current = currentOf(reading);
  const resource = (metric.resource ?? metric.containerResource)?.name;
  if (!target) return '<unknown type>';
  if (target.averageValue !== undefined) {
    const pair = `${current?.averageValue ?? UNKNOWN}/${target.averageValue}`;
    if (resource) return `${resource}: ${pair}`;
    return metric.pods ? pair : `${pair} (avg)`;
  }
  if (!resource) return `${current?.value ?? UNKNOWN}/${target.value}`;
  const percent = (value: number | undefined, otherwise: string): string =>
    value === undefined ? otherwise : `${value}%`;
  return `${resource}: ${percent(current?.averageUtilization, UNKNOWN)}/${percent(target.averageUtilization, '<auto>')}`;
}

function targetsText({ spec, status }: HorizontalPodAutoscaler): string {
  const targets = (spec.metrics ?? []).map((metric, index) => targetText(metric, status.currentMetrics?.[index]));
  const shown = targets.slice(0, SHOWN_METRICS).join(', ') || NONE;
  return targets.length > SHOWN_METRICS ? `${shown} + ${targets.length - SHOWN_METRICS} more...` : shown;
}

export const autoscalerColumns: Column<HorizontalPodAutoscaler>[] = [
  NAME,
  column('REFERENCE', ({ spec }) => `${spec.scaleTargetRef.kind}/${spec.scaleTargetRef.name}`),
  column('TARGETS', targetsText),
  column('MINPODS', ({ spec }) => spec.minReplicas ?? UNSET),
  column('MAXPODS', ({ spec }) => spec.maxReplicas),
  column('REPLICAS', ({ status }) => status.currentReplicas ?? 0),
  AGE,
];
