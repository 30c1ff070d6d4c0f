// Which Pods stand behind a Service. Its Endpoints and its EndpointSlices are two ways of writing that down.
import { hasLabels, type Labels } from '../../../base/labels.ts';
import type { ControllerContext } from '../../api/controller.ts';
import type { EndpointAddress, EndpointPort, Pod, Service } from '../../api/generated/types.ts';
import { keyOf } from '../../api/objects.ts';
import { isPodFinished, namedPortOf } from '../../api/pods.ts';
import type { ClusterView } from '../../api/view.ts';

const HEADLESS_LABEL = 'service.kubernetes.io/headless';

/** Pods on which the Service's ports come to the same numbers. */
export interface MemberGroup {
  ports: EndpointPort[];
  pods: Pod[];
}

export function selectsPods({ spec }: Service): boolean {
  return spec.selector !== undefined && spec.type !== 'ExternalName';
}

/** A Pod that lacks a named port is left out for that port alone. */
function portsOn({ spec }: Service, pod: Pod): EndpointPort[] {
  return (spec.ports ?? []).flatMap(({ name, protocol, appProtocol, targetPort }) => {
    const port = typeof targetPort === 'string' ? namedPortOf(pod, targetPort, protocol) : targetPort;
    return port === undefined ? [] : { name, protocol, appProtocol, port };
  });
}

export function membersOf(view: ClusterView, service: Service): MemberGroup[] {
  const groups = new Map<string, MemberGroup>();
  for (const pod of view.list('pods', service.metadata.namespace)) {
    if (!pod.status.podIP || isPodFinished(pod) || !hasLabels(service.spec.selector, pod.metadata.labels)) continue;
    const ports = portsOn(service, pod);
    const key = JSON.stringify(ports);
    const group = groups.get(key) ?? { ports, pods: [] };
    group.pods.push(pod);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** Only the Service that a Pod names as its subdomain publishes its host name. */
export function addressOf(
  service: Service,
  { metadata: { name, namespace, uid }, spec, status }: Pod,
): EndpointAddress {
  const hostname = spec.subdomain === service.metadata.name ? spec.hostname : undefined;
  return {
    ip: status.podIP ?? '',
    hostname,
    nodeName: spec.nodeName,
    targetRef: { kind: 'Pod', namespace, name, uid },
  };
}

export function inheritedLabels({ metadata, spec }: Service): Labels {
  return { ...metadata.labels, ...(spec.clusterIP === 'None' && { [HEADLESS_LABEL]: '' }) };
}

/** Enqueues a Service when it changes, or a Pod that it selects. */
export function watchMembers({ view, watch, enqueue }: ControllerContext): void {
  watch('services', ({ object }) => enqueue(keyOf(object.metadata)));
  watch('pods', ({ object, previous = object }) => {
    if (!object.status.podIP && !previous.status.podIP) return;
    for (const service of view.list('services', object.metadata.namespace).filter(selectsPods)) {
      const selects = (pod: Pod): boolean => hasLabels(service.spec.selector, pod.metadata.labels);
      if (selects(object) || selects(previous)) enqueue(keyOf(service.metadata));
    }
  });
}

export const CHANGE_TIME_ANNOTATION = 'endpoints.kubernetes.io/last-change-trigger-time';
