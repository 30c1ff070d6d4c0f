// autoscaling/v1 knows only a CPU target, and carries the rest of a v2 autoscaler in annotations.
import { isObject } from '../../../../base/json.ts';
import type { HorizontalPodAutoscaler, HorizontalPodAutoscalerSpec, MetricSpec } from '../../../api/generated/types.ts';
import type { KubeObject } from '../../../api/objects.ts';
import { decode } from '../../../api/schema/decode.ts';
import { shapeNamed } from '../../../api/schema/shapes.ts';
import type { Conversion } from '../../call.ts';

interface VersionOne extends KubeObject {
  spec: Omit<HorizontalPodAutoscalerSpec, 'metrics' | 'behavior'> & { targetCPUUtilizationPercentage?: number };
  status: object;
}

const PREFIX = 'autoscaling.alpha.kubernetes.io/';

export function cpuTarget(averageUtilization: number): MetricSpec {
  return { type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization } } };
}

/** An annotation that cannot be read is dropped, as Kubernetes drops it. */
function carried(annotations: Record<string, string>): Partial<HorizontalPodAutoscalerSpec> {
  try {
    const [metrics, behavior] = ['metrics', 'behavior'].map((name) => JSON.parse(annotations[PREFIX + name] ?? 'null'));
    const { value } = decode({ metrics, behavior }, shapeNamed('autoscaling/v2.HorizontalPodAutoscalerSpec'));
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

function toStored(object: VersionOne): KubeObject {
  const { targetCPUUtilizationPercentage: percent, ...spec } = object.spec;
  const { annotations = {}, ...metadata } = object.metadata;
  const { metrics: others = [], behavior } = carried(annotations);
  const metrics = [...others, ...(percent === undefined ? [] : [cpuTarget(percent)])];
  const own = Object.entries(annotations).filter(([key]) => !key.startsWith(PREFIX));
  const stored: HorizontalPodAutoscaler = {
    ...object,
    apiVersion: 'autoscaling/v2',
    metadata: { ...metadata, ...(own.length > 0 && { annotations: Object.fromEntries(own) }) },
    spec: { ...spec, metrics, ...(behavior && { behavior }) },
    status: { desiredReplicas: 0, ...object.status },
  };
  return stored;
}

function fromStored(object: HorizontalPodAutoscaler): VersionOne {
  const { metrics = [], behavior, ...spec } = object.spec;
  const { currentMetrics, conditions, ...status } = object.status;
  const cpu = metrics.find(
    ({ resource }) => resource?.name === 'cpu' && resource.target.averageUtilization !== undefined,
  );
  const current = currentMetrics?.find(({ resource }) => resource?.name === 'cpu')?.resource?.current
    .averageUtilization;
  const others = metrics.filter((metric) => metric !== cpu);
  const rest = { metrics: others.length > 0 && others, behavior, conditions, 'current-metrics': currentMetrics };
  const added = Object.entries(rest).flatMap(([name, value]) =>
    value ? [[PREFIX + name, JSON.stringify(value)]] : [],
  );
  const annotations = { ...object.metadata.annotations, ...Object.fromEntries(added) };
  return {
    ...object,
    apiVersion: 'autoscaling/v1',
    metadata: added.length > 0 ? { ...object.metadata, annotations } : object.metadata,
    spec: { ...spec, ...(cpu && { targetCPUUtilizationPercentage: cpu.resource?.target.averageUtilization }) },
    status: {
      currentReplicas: 0,
      ...status,
      ...(current !== undefined && { currentCPUUtilizationPercentage: current }),
    },
  };
}

export const versionOne: Conversion = { toStored, fromStored };
