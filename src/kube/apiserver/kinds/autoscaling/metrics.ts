import { compareQuantities } from '../../../../base/quantity.ts';
import type { MetricSpec, MetricTarget } from '../../../api/generated/types.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { containerResourceNameProblems } from '../../validation/resources.ts';

/** Each type of metric, and the field that describes it. */
const SOURCES = [
  ['Object', 'object'],
  ['External', 'external'],
  ['Pods', 'pods'],
  ['Resource', 'resource'],
  ['ContainerResource', 'containerResource'],
] as const;

function validateTarget(target: MetricTarget, at: FieldPath): void {
  if (!target.type) at.child('type').required('must specify a metric target type');
  if (!['Utilization', 'Value', 'AverageValue'].includes(target.type)) {
    at.child('type').invalid(target.type, 'must be either Utilization, Value, or AverageValue');
  }
  for (const field of ['value', 'averageValue'] as const) {
    if (target[field] && compareQuantities(target[field], '0') <= 0)
      at.child(field).invalid(target[field], 'must be positive');
  }
  if ((target.averageUtilization ?? 1) < 1)
    at.child('averageUtilization').invalid(target.averageUtilization, 'must be greater than 0');
}

function validateResourceSource({ name, target }: { name: string; target: MetricTarget }, at: FieldPath): void {
  if (!name) at.child('name').required('must specify a resource name');
  validateTarget(target, at.child('target'));
  const given = [target.averageUtilization, target.averageValue].filter((value) => value !== undefined).length;
  if (given === 0)
    at.child('target.averageUtilization').required('must set either a target raw value or a target utilization');
  if (given === 2)
    at.child('target.averageValue').forbidden('may not set both a target raw value and a target utilization');
}

function validateSource(metric: MetricSpec, field: (typeof SOURCES)[number][1], at: FieldPath): void {
  const source = metric[field];
  if (!source) return;
  if (!('metric' in source)) {
    validateResourceSource(source, at);
    if (field !== 'containerResource') return;
    at.child('name').follows(containerResourceNameProblems, source.name || undefined);
    if (!metric.containerResource?.container) at.child('container').required('must specify a container');
    return;
  }
  const { value, averageValue } = source.target;
  if (!source.metric.name) at.child('metric.name').required('must specify a metric name');
  validateTarget(source.target, at.child('target'));
  if (averageValue || (value && field !== 'pods')) return;
  const details = {
    pods: 'must specify a positive target averageValue',
    object: 'must set either a target value or averageValue',
    external: 'must set either a target value for metric or a per-pod target',
  };
  at.child('target.averageValue').required(details[field as keyof typeof details]);
}

export function validateMetric(metric: MetricSpec, at: FieldPath): void {
  const types = SOURCES.map(([type]) => type).sort();
  if (!metric.type) at.child('type').required('must specify a metric source type');
  at.child('type').oneOf(metric.type, types);
  const present = SOURCES.map(([, field]) => field).filter((field) => metric[field]);
  if (present[0]) validateSource(metric, present[0], at.child(present[0]));
  const [, expected] = SOURCES.find(([type]) => type === metric.type) ?? [];
  if (expected && !metric[expected])
    at.child(expected).required('must populate information for the given metric source');
  if (present.length < 2) return;
  for (const field of present)
    if (field !== expected) at.child(field).forbidden('must populate the given metric source only');
}
