// How many replicas one metric asks for.
import { getKey } from '../../../base/json.ts';
import { formatQuantity, milliOf } from '../../../base/quantity.ts';
import { sumOf } from '../../../base/sums.ts';
import type { ControllerContext } from '../../api/controller.ts';
import { isApiError } from '../../api/errors.ts';
import type { MetricSpec, MetricStatus, MetricTarget, Pod } from '../../api/generated/types.ts';
import { POD_METRICS, type PodMetrics } from '../../api/metrics.ts';
import { isBeingDeleted } from '../../api/objects.ts';
import { isPodReady, lastingContainers } from '../../api/pods.ts';

export class MetricError extends Error {}

/** The workload that is measured. */
export interface Subject {
  namespace: string | undefined;
  labelSelector: string | undefined;
  replicas: number;
  /** How far below and above its target a metric may be without anything being done, as fractions. */
  tolerance: { down: number; up: number };
}

export interface Proposal {
  replicas: number;
  /** As the metric is called in conditions and events. */
  name: string;
  status: MetricStatus;
}

interface Source {
  name: string;
  container?: string;
  target: MetricTarget;
}

/** In thousandths. `goal` is the use at which the Pod would be just on target. */
interface Reading {
  use: number | undefined;
  request: number;
  goal: number;
}

function fetchSamples({ client }: ControllerContext, { namespace, labelSelector }: Subject): readonly PodMetrics[] {
  try {
    return client.list(POD_METRICS, namespace, { labelSelector }) as PodMetrics[];
  } catch (error) {
    if (!isApiError(error)) throw error;
    throw new MetricError(`unable to fetch metrics from resource metrics API: ${error.message} (get ${POD_METRICS})`);
  }
}

function usesByPod(context: ControllerContext, subject: Subject, { name, container }: Source): Map<string, number> {
  try {
    const samples = fetchSamples(context, subject);
    if (samples.length === 0) throw new MetricError('no metrics returned from resource metrics API');
    const useOf = ({ containers }: PodMetrics): number =>
      sumOf(containers, (each) => ((container ?? each.name) === each.name ? milliOf(getKey(each.usage, name)) : 0));
    return new Map(samples.map((sample) => [sample.metadata.name, useOf(sample)]));
  } catch (error) {
    if (!(error instanceof MetricError)) throw error;
    throw new MetricError(`unable to get metrics for resource ${name}: ${error.message}`);
  }
}

function requestOf({ metadata, spec }: Pod, { name, container }: Source): number {
  const lasting = lastingContainers(spec);
  return sumOf(lasting, (each) => {
    if (container && each.name !== container) return 0;
    const request = getKey(each.resources?.requests, name);
    if (request) return milliOf(request);
    throw new MetricError(`missing request for ${name} in container ${each.name} of Pod ${metadata.name}`);
  });
}

const ratioOf = (readings: readonly Reading[]): number =>
  sumOf(readings, ({ use }) => use) / sumOf(readings, ({ goal }) => goal);

/** Pods without a reading are assumed to pull against the change: idle when scaling up, busy when scaling down. */
function replicasFor(
  { replicas, tolerance }: Subject,
  known: Reading[],
  missing: Reading[],
  unready: Reading[],
): number {
  const isUp = ratioOf(known) > 1;
  const busy = missing.map((reading) => ({ ...reading, use: Math.max(reading.goal, reading.request) }));
  const idle = [...missing, ...unready].map((reading) => ({ ...reading, use: 0 }));
  const assumed = isUp ? idle : busy;
  const ratio = ratioOf([...known, ...assumed]);
  if (ratio > 1 !== isUp || (ratio >= 1 - tolerance.down && ratio <= 1 + tolerance.up)) return replicas;
  const wanted = Math.ceil(ratio * (known.length + assumed.length));
  return assumed.length > 0 && wanted > replicas !== isUp ? replicas : wanted;
}

function measure(context: ControllerContext, subject: Subject, source: Source, type: string): Proposal {
  const { name, container, target } = source;
  const { averageUtilization: percent } = target;
  const uses = usesByPod(context, subject, source);
  const pods = context.client
    .list('pods', subject.namespace, { labelSelector: subject.labelSelector })
    .filter((pod) => !isBeingDeleted(pod) && pod.status.phase !== 'Failed');
  const read = (pod: Pod): Reading => {
    const request = percent === undefined ? 0 : requestOf(pod, source);
    const goal = percent === undefined ? milliOf(target.averageValue) : (request * percent) / 100;
    return { use: uses.get(pod.metadata.name), request, goal };
  };
  const isStarting = (pod: Pod): boolean => pod.status.phase === 'Pending' || (name === 'cpu' && !isPodReady(pod));
  const started = pods.filter((pod) => !isStarting(pod)).map(read);
  const known = started.filter(({ use }) => use !== undefined);
  if (known.length === 0) throw new MetricError('did not receive metrics for targeted pods (pods might be unready)');
  const missing = started.filter(({ use }) => use === undefined);
  const total = sumOf(known, ({ use }) => use);
  const current = {
    averageValue: formatQuantity({ nanos: BigInt(Math.floor(total / known.length)) * 1_000_000n, format: 'decimal' }),
    averageUtilization: percent && Math.floor((total * 100) / sumOf(known, ({ request }) => request)),
  };
  const what = `${name} ${container ? 'container ' : ''}resource`;
  return {
    replicas: replicasFor(subject, known, missing, pods.filter(isStarting).map(read)),
    name: percent === undefined ? what : `${what} utilization (percentage of request)`,
    status: container
      ? { type, containerResource: { name, container, current } }
      : { type, resource: { name, current } },
  };
}

/** No adapter serves custom or external metrics here, as on a cluster that has only metrics-server. */
function missingAdapter({ pods, object, external }: MetricSpec, { namespace }: Subject): string {
  if (external) {
    const { name } = external.metric;
    const cause = `the server could not find the requested resource (get ${name}.external.metrics.k8s.io)`;
    return `unable to get external metric ${namespace}/${name}/nil: unable to fetch metrics from external metrics API: ${cause}`;
  }
  const cause = 'no custom metrics API (custom.metrics.k8s.io) registered';
  return `unable to get metric ${(pods ?? object)?.metric.name}: unable to fetch metrics from custom metrics API: ${cause}`;
}

export function propose(context: ControllerContext, subject: Subject, metric: MetricSpec): Proposal {
  const source = metric.resource ?? metric.containerResource;
  if (!source) throw new MetricError(missingAdapter(metric, subject));
  try {
    return measure(context, subject, source, metric.type);
  } catch (error) {
    if (!(error instanceof MetricError)) throw error;
    const quantity = source.target.averageUtilization === undefined ? 'usage' : 'utilization';
    throw new MetricError(`failed to get ${source.name} ${quantity}: ${error.message}`);
  }
}
