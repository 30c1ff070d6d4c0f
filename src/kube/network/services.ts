import { fnv32 } from '../../base/random.ts';
import { isLoopback } from '../../machine/addresses.ts';
import { slicesOf } from '../api/endpoints.ts';
import type { Endpoint, Service, ServicePort } from '../api/generated/types.ts';
import { keyOf } from '../api/objects.ts';
import type { ClusterView } from '../api/view.ts';
import { isInRange } from '../apiserver/validation/addresses.ts';
import { type Destination, type Failure, type Journey, note, type Peer } from './network.ts';
import { runsKubeProxy } from './node-services.ts';

export interface Backend extends Destination {
  endpoint: Endpoint;
}

/** One of the ways into a Service. */
interface Entrance {
  service: Service;
  port: ServicePort | undefined;
  /** The host whose kube-proxy has to act. */
  host: string | undefined;
  external: boolean;
}

/** Where a connection really goes, and whom it then seems to come from. */
export interface Translation {
  destination: Destination;
  source: Peer;
  /** All the places where it might have gone. */
  choices: readonly Destination[];
}

/** Where a port of a Service leads. While no endpoint is ready, those that are shutting down still serve. */
export function backendsOf(
  view: ClusterView,
  service: Service,
  { name = '', protocol = 'TCP' }: ServicePort,
): Backend[] {
  const all = slicesOf(view, service.metadata).flatMap(({ ports, endpoints, addressType }) => {
    const port = ports?.find((each) => (each.name ?? '') === name && each.protocol === protocol)?.port;
    if (port === undefined || addressType !== 'IPv4') return [];
    return (endpoints ?? []).map((endpoint) => ({ address: endpoint.addresses[0] ?? '', port, protocol, endpoint }));
  });
  const ready = all.filter(({ endpoint }) => endpoint.conditions?.ready !== false);
  return ready.length > 0
    ? ready
    : all.filter(({ endpoint: { conditions } }) => conditions?.serving && conditions.terminating);
}

export function externalAddresses({ spec, status }: Service): (string | undefined)[] {
  return [...(spec.externalIPs ?? []), ...(status.loadBalancer?.ingress ?? []).map(({ ip }) => ip)];
}

function findEntrance({ network, origin }: Journey, { address, port, protocol }: Destination): Entrance | undefined {
  const { view, machines } = network;
  const isOwnHost = isLoopback(address) && !origin.pod;
  const host = isOwnHost ? origin.host : [...machines.values()].find((each) => each.address === address)?.hostname;
  for (const service of view.list('services')) {
    const ports = service.spec.ports?.filter((each) => each.protocol === protocol);
    const own = ports?.find((each) => each.port === port);
    if (service.spec.clusterIP === address) return { service, port: own, host: origin.host, external: false };
    if (own && externalAddresses(service).includes(address)) {
      // Whatever carries the address to the cluster is taken to find a node that works.
      const entry = [origin.host, ...machines.keys()].find((name) => runsKubeProxy(network, name));
      return { service, port: own, host: host ?? entry, external: true };
    }
    const onNode = host === undefined ? undefined : ports?.find(({ nodePort }) => nodePort === port);
    if (onNode) return { service, port: onNode, host, external: true };
  }
  return undefined;
}

function isAdmitted({ spec }: Service, destination: Destination, port: ServicePort, { address }: Peer): boolean {
  const ranges = destination.port === port.nodePort ? undefined : spec.loadBalancerSourceRanges;
  return !ranges || ranges.some((range) => isInRange(range.trim(), address));
}

function pass(journey: Journey, entrance: Entrance, destination: Destination): Translation | Failure {
  const { network, origin } = journey;
  const { service, port, host, external } = entrance;
  const title = `Service ${keyOf(service.metadata)}`;
  const fail = (failure: Failure, text: string): Failure => {
    note(journey, 'service', false, text);
    return failure;
  };
  if (!runsKubeProxy(network, host)) {
    const text = `No kube-proxy runs on ${host ?? 'the client'}, so nothing there leads from ${title} to its Pods.`;
    return fail(external ? 'refused' : 'timeout', text);
  }
  if (!port) {
    const offered = service.spec.ports?.map((each) => `${each.port}/${each.protocol}`).join(', ');
    return fail('timeout', `${title} has no port ${destination.port}/${destination.protocol}. It has ${offered}.`);
  }
  if (external && !isAdmitted(service, destination, port, origin)) {
    return fail('timeout', `${origin.address} is not in the loadBalancerSourceRanges of ${title}.`);
  }
  const backends = backendsOf(network.view, service, port);
  if (backends.length === 0) return fail('refused', `${title} has no ready endpoints for port ${port.port}.`);
  const field = external ? 'externalTrafficPolicy' : 'internalTrafficPolicy';
  // What starts on the node itself is not external traffic, whichever address it uses.
  const isFromInside = origin.pod !== undefined || origin.host === host;
  const isLocal = service.spec[field] === 'Local' && !(external && isFromInside);
  const eligible = isLocal ? backends.filter(({ endpoint }) => endpoint.nodeName === host) : backends;
  const isSticky = service.spec.sessionAffinity === 'ClientIP';
  const backend =
    eligible.length > 0 &&
    eligible[isSticky ? fnv32(origin.address) % eligible.length : network.choose(eligible.length)];
  if (!backend) return fail('timeout', `${title} has ${field}: Local, and none of its endpoints is on ${host}.`);
  const share = eligible.length > 1 ? `, one of ${eligible.length} endpoints` : '';
  note(
    journey,
    'service',
    true,
    `${title} passes port ${destination.port} on to ${backend.address}:${backend.port}${share}.`,
  );
  const isMasked = external && service.spec[field] !== 'Local';
  const source = isMasked ? { address: network.machines.get(host ?? '')?.address ?? '', host } : origin;
  return { destination: backend, source, choices: isSticky ? [backend] : eligible };
}

/** What kube-proxy's rules do to a connection. One that is for no Service is left as it is. */
export function translate(journey: Journey, destination: Destination): Translation | Failure {
  const entrance = findEntrance(journey, destination);
  return entrance
    ? pass(journey, entrance, destination)
    : { destination, source: journey.origin, choices: [destination] };
}
