import { hasLabels } from '../../../base/labels.ts';
import type { PodSpec, Service } from '../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import { allContainers } from '../../../kube/api/pods.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { declaredSpecOf } from '../workloads/pods-of.ts';
import type { NamedPorts } from './meaning.ts';

export function portsOfSpecs(specs: readonly PodSpec[]): NamedPorts {
  const ports = specs.flatMap(allContainers).flatMap((container) => container.ports ?? []);
  return new Map(ports.flatMap(({ name, containerPort }) => (name ? [[name, containerPort]] : [])));
}

/** The ports that a name can stand for in this object: its own containers', or those of a Service's Pods. */
export function namedPortsOf(object: KubeObject, view: ClusterView): NamedPorts {
  const spec = declaredSpecOf(object);
  if (spec) return portsOfSpecs([spec]);
  const selector = object.kind === 'Service' ? (object as Service).spec.selector : undefined;
  if (!selector) return new Map();
  const pods = view.list('pods', object.metadata.namespace);
  return portsOfSpecs(pods.filter((pod) => hasLabels(selector, pod.metadata.labels)).map((pod) => pod.spec));
}
