import { goQuote } from '../../../base/go-format.ts';
import type {
  HorizontalPodAutoscaler,
  HPAScalingRules,
  MetricSpec,
  MetricStatus,
} from '../../../kube/api/generated/types.ts';
import { currentOf, targetOf } from '../printers/columns/autoscalers.ts';
import { UNKNOWN } from '../printers/columns/column.ts';
import { eventsSection } from './events.ts';
import {
  type DescribeContext,
  fields,
  heading,
  indent,
  type Lines,
  longTime,
  section,
  table,
  UNSET,
} from './layout.ts';

function metricSubject({ resource, containerResource, pods, object, external }: MetricSpec, average: boolean): string {
  const measure = average ? 'target average value' : 'target value';
  if (resource) return `resource ${resource.name} on pods`;
  if (containerResource)
    return `resource ${containerResource.name} of container "${containerResource.container}" on pods`;
  if (pods) return `${goQuote(pods.metric.name)} on pods`;
  if (!object) return `${goQuote(external?.metric.name ?? '')} (${measure})`;
  return `"${object.metric.name}" on ${object.describedObject.kind}/${object.describedObject.name} (${measure})`;
}

function metricLine(metric: MetricSpec, reading: MetricStatus | undefined): string {
  const { averageValue, averageUtilization, value } = targetOf(metric) ?? {};
  const current = currentOf(reading);
  const subject = metricSubject(metric, averageValue !== undefined);
  if (averageValue !== undefined) return `${subject}:\t${current?.averageValue ?? UNKNOWN} / ${averageValue}`;
  if (value !== undefined) return `${subject}:\t${current?.value ?? UNKNOWN} / ${value}`;
  const used =
    current?.averageUtilization === undefined ? UNKNOWN : `${current.averageUtilization}% (${current.averageValue})`;
  return `${subject}  (as a percentage of request):\t${used} / ${averageUtilization}%`;
}

function ruleLines(rules: HPAScalingRules | undefined): Lines {
  if (!rules) return [];
  const window = rules.stabilizationWindowSeconds;
  const policies = (rules.policies ?? []).map(
    ({ type, value, periodSeconds }) => `- Type: ${type}\tValue: ${value}\tPeriod: ${periodSeconds} seconds`,
  );
  return [
    ...(window === undefined ? [] : [`Stabilization Window: ${window} seconds`]),
    ...(policies.length > 0 ? [`Select Policy: ${rules.selectPolicy ?? 'Max'}`] : []),
    ...section('Policies', policies),
  ];
}

export function describeAutoscaler(autoscaler: HorizontalPodAutoscaler, context: DescribeContext): Lines {
  const { metadata, spec, status } = autoscaler;
  const { kind, name } = spec.scaleTargetRef;
  const conditions = (status.conditions ?? []).map((each) => [each.type, each.status, each.reason, each.message]);
  return [
    ...heading(metadata),
    ...fields({
      CreationTimestamp: longTime(metadata.creationTimestamp),
      Reference: `${kind}/${name}`,
      Metrics: '( current / target )',
    }),
    ...indent((spec.metrics ?? []).map((metric, index) => metricLine(metric, status.currentMetrics?.[index]))),
    ...fields({ 'Min replicas': spec.minReplicas ?? UNSET, 'Max replicas': spec.maxReplicas }),
    ...section('Behavior', [
      ...section('Scale Up', ruleLines(spec.behavior?.scaleUp)),
      ...section('Scale Down', ruleLines(spec.behavior?.scaleDown)),
    ]),
    `${kind} pods:\t${status.currentReplicas ?? 0} current / ${status.desiredReplicas ?? 0} desired`,
    ...section('Conditions', table(['Type', 'Status', 'Reason', 'Message'], conditions)),
    ...eventsSection(autoscaler, context),
  ];
}
