// Cluster addresses and node ports. What is taken follows from the stored Services, so nothing can leak.
import { ApiError } from '../../../api/errors.ts';
import type { Service } from '../../../api/generated/types.ts';
import type { Call } from '../../call.ts';
import { formatIpv4, parseIpv4 } from '../../validation/addresses.ts';
import { type FieldPath, refuseInvalid } from '../../validation/field-path.ts';

export const SERVICE_RANGE = '10.96.0.0/12';
export const API_SERVICE_ADDRESS = '10.96.0.1';

/** The numbers from `first` to `last`, of which the lowest `reserved` are left for those who ask for them. */
interface Pool {
  first: number;
  last: number;
  reserved: number;
}

const ADDRESSES: Pool = { first: 0x0a600001, last: 0x0a6ffffe, reserved: 256 };

function nodePortPool({ settings: { nodePorts } }: Call): Pool {
  const size = nodePorts.last - nodePorts.first + 1;
  return { ...nodePorts, reserved: size > 16 ? Math.min(Math.max(16, Math.floor(size / 32)), 128) : 0 };
}

const holds = ({ first, last }: Pool, number: number): boolean => number >= first && number <= last;

export const hasNodePorts = ({ spec }: Service): boolean => spec.type === 'NodePort' || spec.type === 'LoadBalancer';

export const needsHealthCheckPort = ({ spec }: Service): boolean =>
  spec.type === 'LoadBalancer' && spec.externalTrafficPolicy === 'Local';

function draw({ first, last, reserved }: Pool, taken: Set<number | undefined>, { random }: Call): number | undefined {
  const size = last - first + 1;
  const start = reserved + random.below(size - reserved);
  for (let step = 0; step < size; step++) {
    const number = first + ((start + step) % size);
    if (!taken.has(number)) return number;
  }
  return undefined;
}

function allocateAddress({ spec }: Service, others: Service[], at: FieldPath, call: Call): void {
  if (spec.type === 'ExternalName' || spec.clusterIP === 'None') return;
  const taken = new Set(others.map((other) => parseIpv4(other.spec.clusterIP ?? '')));
  if (!spec.clusterIP) {
    spec.clusterIP = formatIpv4(draw(ADDRESSES, taken, call) ?? 0);
    spec.clusterIPs = [spec.clusterIP];
    return;
  }
  const address = parseIpv4(spec.clusterIP);
  if (address === undefined) return;
  const refuse = (why: string): void => at.invalid(spec.clusterIPs, `failed to allocate IP ${spec.clusterIP}: ${why}`);
  if (!holds(ADDRESSES, address)) refuse('the provided network does not match the current range');
  else if (taken.has(address)) refuse('provided IP is already allocated');
}

function allocateNodePorts(service: Service, others: Service[], at: FieldPath, call: Call): void {
  const { spec } = service;
  const taken = new Set(
    others.flatMap((other) => [
      other.spec.healthCheckNodePort,
      ...(other.spec.ports ?? []).map((port) => port.nodePort),
    ]),
  );
  const ports = spec.ports ?? [];
  const pool = nodePortPool(call);
  at.each(ports, ({ nodePort }, place) => {
    if (nodePort === undefined || at.errors.length > 0) return;
    const range = `${pool.first}-${pool.last}`;
    if (!holds(pool, nodePort)) {
      place
        .child('nodePort')
        .invalid(nodePort, `provided port is not in the valid range. The range of valid ports is ${range}`);
    } else if (taken.has(nodePort)) place.child('nodePort').invalid(nodePort, 'provided port is already allocated');
  });
  for (const { nodePort } of ports) taken.add(nodePort);
  const next = (): number | undefined => {
    const port = draw(pool, taken, call);
    if (port === undefined)
      throw new ApiError('InternalError', 'Internal error occurred: failed to allocate a nodePort: range is full');
    taken.add(port);
    return port;
  };
  if (spec.allocateLoadBalancerNodePorts !== false) {
    // One port served over two protocols gets one node port.
    for (const port of ports)
      port.nodePort ??= ports.find((other) => other.port === port.port && other.nodePort)?.nodePort ?? next();
  }
  if (needsHealthCheckPort(service)) spec.healthCheckNodePort ??= next();
}

export function allocate(service: Service, old: Service | undefined, call: Call): void {
  const others = call.store.list('services').filter((other) => other !== old);
  refuseInvalid(call.type, service.metadata.name ?? '', (at) => {
    if (!old?.spec.clusterIP) allocateAddress(service, others, at.child('spec.clusterIPs'), call);
    if (hasNodePorts(service)) allocateNodePorts(service, others, at.child('spec.ports'), call);
  });
}
