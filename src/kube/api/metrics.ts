import type { KubeObject } from './objects.ts';

/** Served by metrics-server. Without it a request is refused with NotFound, or ServiceUnavailable while it is down. */
export const POD_METRICS = 'pods.metrics.k8s.io';
export const NODE_METRICS = 'nodes.metrics.k8s.io';

interface Sample extends KubeObject {
  timestamp: string;
  window: string;
}

/** Has the name, namespace and labels of its Pod. */
export interface PodMetrics extends Sample {
  containers: { name: string; usage: { cpu: string; memory: string } }[];
}

export interface NodeMetrics extends Sample {
  usage: { cpu: string; memory: string };
}
