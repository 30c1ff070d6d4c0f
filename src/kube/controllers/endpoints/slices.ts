import { chunk } from 'es-toolkit';
import { clone, deepEqual } from '../../../base/json.ts';
import type { Labels } from '../../../base/labels.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import { SERVICE_NAME_LABEL, SKIP_MIRROR_LABEL, SLICES, slicesOf } from '../../api/endpoints.ts';
import type { Endpoint, EndpointAddress, EndpointPort, Endpoints, Pod, Service } from '../../api/generated/types.ts';
import { controlledBy, isBeingDeleted, type KubeObject, keyOf, refOf } from '../../api/objects.ts';
import { isPodReady } from '../../api/pods.ts';
import type { ClusterView } from '../../api/view.ts';
import { addressOf, CHANGE_TIME_ANNOTATION, inheritedLabels, membersOf, selectsPods, watchMembers } from './members.ts';

const MANAGED_BY = 'endpointslice.kubernetes.io/managed-by';
const SLICE_MANAGER = 'endpointslice-controller.k8s.io';
const MIRROR_MANAGER = 'endpointslicemirroring-controller.k8s.io';
const MOST_PER_SLICE = 100;

interface Content {
  ports: EndpointPort[];
  endpoints: Endpoint[];
}

interface Wanted {
  owner: KubeObject;
  labels: Labels | undefined;
  contents: Content[];
}

function split({ ports, endpoints }: Content): Content[] {
  const named = ports.map((port) => ({ ...port, name: port.name ?? '' }));
  const parts = endpoints.length > 0 ? chunk(endpoints, MOST_PER_SLICE) : [[]];
  return parts.map((part) => clone({ ports: named, endpoints: part }));
}

/** Brings the slices that one manager keeps for a Service in line, reusing those that are there. */
function syncSlices(
  { client, view, clock }: ControllerContext,
  key: string,
  manager: string,
  wanted: Wanted | undefined,
): void {
  const { namespace, name } = refOf(key);
  const existing = slicesOf(view, { namespace, name }).filter(
    ({ metadata }) => metadata.labels?.[MANAGED_BY] === manager,
  );
  const contents = wanted?.contents.flatMap(split) ?? [];
  for (const { metadata } of existing.slice(contents.length)) client.delete(SLICES, metadata);
  if (!wanted) return;
  const labels = { ...wanted.labels, [SERVICE_NAME_LABEL]: name, [MANAGED_BY]: manager };
  const ownerReferences = [controlledBy(wanted.owner)];
  const annotations = manager === SLICE_MANAGER ? { [CHANGE_TIME_ANNOTATION]: clock.timestamp() } : undefined;
  for (const [index, content] of contents.entries()) {
    const old = existing[index];
    // The time comes from a new Service or from its Pods, so a slice that has lost them all has none.
    const isTimed = !old || content.endpoints.length > 0;
    const metadata = { labels, ownerReferences, annotations: isTimed ? annotations : undefined };
    if (!old) {
      client.create(SLICES, {
        metadata: { namespace, generateName: `${name}-`, ...metadata },
        addressType: 'IPv4',
        ...content,
      });
      continue;
    }
    const before = [old.ports ?? [], old.endpoints ?? [], old.metadata.labels, old.metadata.ownerReferences];
    if (deepEqual(before, [content.ports, content.endpoints, labels, ownerReferences])) continue;
    client.modify(SLICES, old, (copy) => Object.assign(copy, content, { metadata: { ...copy.metadata, ...metadata } }));
  }
}

function sliceKeeper(
  name: string,
  manager: string,
  watchSources: (context: ControllerContext) => void,
  wantedFor: (view: ClusterView, service: Service) => Wanted | undefined | 'untouched',
): Controller {
  return {
    name,
    runsIn: 'kube-controller-manager',
    start(context): Reconcile {
      const { view, watch, enqueue } = context;
      watchSources(context);
      watch(SLICES, ({ object }) => {
        const { namespace, labels = {} } = object.metadata;
        if (labels[MANAGED_BY] === manager) enqueue(keyOf({ namespace, name: labels[SERVICE_NAME_LABEL] ?? '' }));
      });
      return (key) => {
        const service = view.get('services', refOf(key));
        const wanted = service && wantedFor(view, service);
        if (wanted !== 'untouched') syncSlices(context, key, manager, wanted);
      };
    },
  };
}

function endpointAt({ ip, ...identity }: EndpointAddress, conditions: Endpoint['conditions']): Endpoint {
  return { addresses: [ip], conditions, ...identity };
}

function hintsFor({ spec }: Service, zone: string | undefined, node: string | undefined): Endpoint['hints'] {
  const forZones = spec.trafficDistribution && zone ? [{ name: zone }] : undefined;
  const forNodes = spec.trafficDistribution === 'PreferSameNode' && node ? [{ name: node }] : undefined;
  return forZones || forNodes ? { forZones, forNodes } : undefined;
}

function podEndpoint(view: ClusterView, service: Service, pod: Pod): Endpoint {
  const [serving, terminating] = [isPodReady(pod), isBeingDeleted(pod)];
  const ready = service.spec.publishNotReadyAddresses || (serving && !terminating);
  const zone = view.get('nodes', { name: pod.spec.nodeName ?? '' })?.metadata.labels?.['topology.kubernetes.io/zone'];
  const hints = ready ? hintsFor(service, zone, pod.spec.nodeName) : undefined;
  return { ...endpointAt(addressOf(service, pod), { ready, serving, terminating }), zone, hints };
}

/** A Service without Pods keeps one empty slice. One that stops selecting Pods keeps its slices as they were. */
function fromPods(view: ClusterView, service: Service): Wanted | 'untouched' {
  if (!selectsPods(service)) return 'untouched';
  const contents = membersOf(view, service).map(({ ports, pods }) => ({
    ports,
    endpoints: pods.map((pod) => podEndpoint(view, service, pod)),
  }));
  return {
    owner: service,
    labels: inheritedLabels(service),
    contents: contents.length > 0 ? contents : [{ ports: [], endpoints: [] }],
  };
}

function mirrorOf({ subsets = [] }: Endpoints): Content[] {
  return subsets.map(({ addresses = [], notReadyAddresses = [], ports = [] }) => ({
    ports,
    endpoints: [
      ...addresses.map((address) => endpointAt(address, { ready: true })),
      ...notReadyAddresses.map((address) => endpointAt(address, { ready: false })),
    ].filter(({ addresses: [address] }) => !address?.includes(':')),
  }));
}

/** kube-proxy reads only slices, so Endpoints that someone wrote for a Service without a selector are copied. */
function fromEndpoints(view: ClusterView, service: Service): Wanted | undefined {
  const owner = service.spec.selector ? undefined : view.get('endpoints', service.metadata);
  if (!owner || owner.metadata.labels?.[SKIP_MIRROR_LABEL] === 'true') return undefined;
  return { owner, labels: owner.metadata.labels, contents: mirrorOf(owner) };
}

function watchEndpoints({ watch, enqueue }: ControllerContext): void {
  for (const resource of ['services', 'endpoints']) watch(resource, ({ object }) => enqueue(keyOf(object.metadata)));
}

export const sliceController = sliceKeeper('endpoint-slice-controller', SLICE_MANAGER, watchMembers, fromPods);
export const sliceMirror = sliceKeeper(
  'endpoint-slice-mirroring-controller',
  MIRROR_MANAGER,
  watchEndpoints,
  fromEndpoints,
);
