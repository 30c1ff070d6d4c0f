// metrics.k8s.io, which exists while its APIService does and answers while the Service behind that has a ready Pod.
import { hasLabels } from '../../base/labels.ts';
import { ApiError } from '../../kube/api/errors.ts';
import { NODE_METRICS, type NodeMetrics, POD_METRICS, type PodMetrics } from '../../kube/api/metrics.ts';
import type { NodeAgent, Usage } from '../../kube/api/node-agent.ts';
import type { KubeObject, ObjectRef } from '../../kube/api/objects.ts';
import { isPodReady } from '../../kube/api/pods.ts';
import type { ResourceType } from '../../kube/api/resource-types.ts';
import type { ClusterView } from '../../kube/api/view.ts';
import type { Call, Kind } from '../../kube/apiserver/call.ts';

export const API_SERVICES = 'apiservices.apiregistration.k8s.io';
export const METRICS_API = { group: 'metrics.k8s.io', version: 'v1beta1' };
export const METRICS_API_SERVICE = `${METRICS_API.version}.${METRICS_API.group}`;

export function isBacked(view: ClusterView, apiService: KubeObject): boolean {
  const ref = (apiService as { spec?: { service?: ObjectRef } }).spec?.service;
  const selector = ref && view.get('services', ref)?.spec.selector;
  const pods = selector ? view.list('pods', ref.namespace) : [];
  return pods.some((pod) => hasLabels(selector, pod.metadata.labels) && isPodReady(pod));
}

function quantities({ cpuMillis, memoryBytes }: Usage): { cpu: string; memory: string } {
  return { cpu: cpuMillis === 0 ? '0' : `${cpuMillis}m`, memory: `${Math.round(memoryBytes / 1024)}Ki` };
}

function sampleOf({ clock, type }: Call, { metadata }: KubeObject): Omit<NodeMetrics, 'usage'> {
  const { name, namespace, labels } = metadata;
  const timestamp = clock.timestamp();
  return {
    apiVersion: `${type.group}/${type.version}`,
    kind: type.kind,
    metadata: {
      name,
      creationTimestamp: timestamp,
      ...(namespace && { namespace }),
      ...(labels && { labels }),
    } as KubeObject['metadata'],
    timestamp,
    window: '15s',
  };
}

function podSamples(agent: NodeAgent, call: Call): PodMetrics[] {
  return call.store.list('pods', call.namespace).flatMap((pod) => {
    const containers = [...agent.usage(pod)].map(([name, usage]) => ({ name, usage: quantities(usage) }));
    return containers.length > 0 ? [{ ...sampleOf(call, pod), containers }] : [];
  });
}

function nodeSamples(agent: NodeAgent, call: Call): NodeMetrics[] {
  return call.store.list('nodes').flatMap((node) => {
    const usage = agent.nodeUsage(node.metadata.name);
    return usage ? [{ ...sampleOf(call, node), usage: quantities(usage) }] : [];
  });
}

function typeOf(key: string, kind: string, namespaced: boolean): ResourceType {
  const [plural = ''] = key.split('.');
  const rest = { singular: '', shortNames: [], categories: [], subresources: [] };
  return { key, ...METRICS_API, preferred: true, kind, plural, namespaced, verbs: ['get', 'list'], ...rest };
}

export function metricsApi(agent: NodeAgent): Kind {
  const measured = [
    { type: typeOf(NODE_METRICS, 'NodeMetrics', false), samples: nodeSamples },
    { type: typeOf(POD_METRICS, 'PodMetrics', true), samples: podSamples },
  ];
  return {
    resource: API_SERVICES,
    serves: (apiService) =>
      (apiService.metadata.name === METRICS_API_SERVICE ? measured : []).map(({ type, samples }) => {
        const computeList = (call: Call): KubeObject[] => {
          if (isBacked(call.store, apiService)) return samples(agent, call);
          throw new ApiError('ServiceUnavailable', 'the server is currently unable to handle the request');
        };
        return { type, kind: { resource: type.key, computeList } };
      }),
  };
}
