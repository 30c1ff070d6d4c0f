import { createHash } from 'node:crypto';
import { clone, deepEqual } from '../../../base/json.ts';
import { compareText } from '../../../base/text.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { EndpointAddress, EndpointPort, EndpointSubset, Pod, Service } from '../../api/generated/types.ts';
import { isBeingDeleted, keyOf, refOf } from '../../api/objects.ts';
import { isPodReady } from '../../api/pods.ts';
import {
  addressOf,
  CHANGE_TIME_ANNOTATION,
  inheritedLabels,
  type MemberGroup,
  membersOf,
  selectsPods,
  watchMembers,
} from './members.ts';

const NAME = 'endpoint-controller';
const MANAGED_BY = 'endpoints.kubernetes.io/managed-by';

/** Regroups by port, so that ports which the same Pods serve share a subset. */
function repacked(groups: readonly MemberGroup[]): MemberGroup[] {
  const byPort = new Map<string, MemberGroup>();
  for (const { ports, pods } of groups) {
    for (const port of ports) {
      const key = JSON.stringify(port);
      byPort.set(key, { ports: [port], pods: [...(byPort.get(key)?.pods ?? []), ...pods] });
    }
  }
  const byPods = new Map<string, MemberGroup>();
  for (const { ports, pods } of byPort.values()) {
    const key = pods.map(({ metadata }) => metadata.uid).join();
    byPods.set(key, { ports: [...(byPods.get(key)?.ports ?? []), ...ports], pods });
  }
  return [...byPods.values()];
}

/** Kubernetes orders a subset's ports by a digest of Go's dump of each, which puts https before http. */
function digestOf({ name = '', port, protocol, appProtocol = '<nil>' }: EndpointPort): string {
  const fields = `Name:(string)${name} Port:(int32)${port} Protocol:(v1.Protocol)${protocol} AppProtocol:(*string)${appProtocol}`;
  return createHash('md5').update(`(v1.EndpointPort){${fields}}`).digest('hex');
}

function subsetsOf(service: Service, { ports, pods }: MemberGroup): EndpointSubset[] {
  const { publishNotReadyAddresses, ports: declared } = service.spec;
  const members = publishNotReadyAddresses ? pods : pods.filter((pod) => !isBeingDeleted(pod));
  if (members.length === 0) return [];
  const addresses = (ready: boolean): EndpointAddress[] | undefined => {
    const counts = (pod: Pod): boolean => (publishNotReadyAddresses || isPodReady(pod)) === ready;
    const found = members.filter(counts).map((pod) => addressOf(service, pod));
    return found.length > 0 ? found.sort((a, b) => compareText(a.ip, b.ip)) : undefined;
  };
  return [
    {
      addresses: addresses(true),
      notReadyAddresses: addresses(false),
      ports: declared && ports.toSorted((a, b) => compareText(digestOf(a), digestOf(b))),
    },
  ];
}

function sync({ client, view, clock }: ControllerContext, service: Service): void {
  const { namespace, name } = service.metadata;
  const groups = membersOf(view, service);
  const subsets = clone((service.spec.ports ? repacked(groups) : groups).flatMap((group) => subsetsOf(service, group)));
  const labels = { ...inheritedLabels(service), [MANAGED_BY]: NAME };
  const annotations = { [CHANGE_TIME_ANNOTATION]: clock.timestamp() };
  const old = view.get('endpoints', service.metadata);
  if (!old) client.create('endpoints', { metadata: { namespace, name, labels, annotations }, subsets });
  else if (!deepEqual(old.subsets ?? [], subsets) || !deepEqual(old.metadata.labels, labels)) {
    client.modify('endpoints', old, (copy) => {
      copy.subsets = subsets;
      Object.assign(copy.metadata, { labels, annotations: { ...copy.metadata.annotations, ...annotations } });
      // The time comes from the Pods, so it goes with the last of them.
      if (subsets.length === 0) delete copy.metadata.annotations?.[CHANGE_TIME_ANNOTATION];
    });
  }
}

export const endpointsController: Controller = {
  name: NAME,
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    const { client, view, watch, enqueue } = context;
    watchMembers(context);
    watch('endpoints', ({ type, object }) => type === 'deleted' && enqueue(keyOf(object.metadata)));
    return (key) => {
      const service = view.get('services', refOf(key));
      if (service && selectsPods(service)) sync(context, service);
      if (!service && view.get('endpoints', refOf(key))) client.delete('endpoints', refOf(key));
    };
  },
};
