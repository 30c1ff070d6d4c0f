import { milliOf, unitsOf } from '../../base/quantity.ts';
import type { Pod, PodSpec } from '../api/generated/types.ts';
import { podRequests, type ResourceList } from '../api/pod-resources.ts';
import { isSidecar } from '../api/pods.ts';

/** Amounts by resource name: thousandths of a core for `cpu`, whole units for the rest. */
export type Amounts = ReadonlyMap<string, number>;

export interface HostPort {
  address: string;
  protocol: string;
  port: number;
}

/** What a Pod takes from its node. */
export interface Demands {
  requests: Amounts;
  /** For scoring, a container that asks for nothing is taken to use a little. */
  assumedUse: Amounts;
  hostPorts: HostPort[];
}

export const ANY_ADDRESS = '0.0.0.0';
const ASSUMED_USE = { cpu: '100m', memory: '200Mi' };

export function amountOf(resource: string, quantity: string | undefined): number {
  return resource === 'cpu' ? milliOf(quantity) : unitsOf(quantity);
}

const amountsOf = (list: ResourceList): Amounts =>
  new Map([...list].map(([resource, quantity]) => [resource, amountOf(resource, quantity)]));

export function hostPortsOf(spec: PodSpec): HostPort[] {
  const lasting = [...(spec.initContainers ?? []).filter(isSidecar), ...spec.containers];
  return lasting
    .flatMap((container) => container.ports ?? [])
    .map(({ hostIP, protocol, hostPort, containerPort }) => ({
      address: hostIP || ANY_ADDRESS,
      protocol: protocol ?? 'TCP',
      port: hostPort ?? (spec.hostNetwork ? containerPort : 0),
    }))
    .filter(({ port }) => port > 0);
}

export function demandsOf({ spec }: Pod): Demands {
  return {
    requests: amountsOf(podRequests(spec)),
    assumedUse: amountsOf(podRequests(spec, ASSUMED_USE)),
    hostPorts: hostPortsOf(spec),
  };
}

export function priorityOf(pod: Pod): number {
  return pod.spec.priority ?? 0;
}
