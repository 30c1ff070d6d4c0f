import { compareQuantities, milliOf, sumQuantities } from '../../base/quantity.ts';
import type { Container, PodSpec } from './generated/types.ts';
import { allContainers, isSidecar } from './pods.ts';

/** Quantities by resource name, such as `cpu` to `500m`. */
export type ResourceList = ReadonlyMap<string, string>;

export const COMPUTE_RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];

type Side = 'requests' | 'limits';

const listOf = (quantities: Record<string, string> | undefined): ResourceList =>
  new Map(Object.entries(quantities ?? {}));

export function addResources(a: ResourceList, b: ResourceList): ResourceList {
  const sum = new Map(a);
  for (const [name, quantity] of b) {
    const held = sum.get(name);
    sum.set(name, held === undefined ? quantity : sumQuantities([held, quantity]));
  }
  return sum;
}

function largerOf(a: ResourceList, b: ResourceList): ResourceList {
  const larger = new Map(a);
  for (const [name, quantity] of b) {
    const held = larger.get(name);
    if (held === undefined || compareQuantities(quantity, held) > 0) larger.set(name, quantity);
  }
  return larger;
}

/** Init containers run one at a time, each beside the sidecars before it; the others run beside all the sidecars. */
function peakOf(spec: PodSpec, side: Side, fallback: Record<string, string> = {}): ResourceList {
  const of = (container: Container): ResourceList => listOf({ ...fallback, ...container.resources?.[side] });
  let sidecars: ResourceList = new Map();
  let starting: ResourceList = new Map();
  for (const container of spec.initContainers ?? []) {
    const together = addResources(sidecars, of(container));
    if (isSidecar(container)) sidecars = together;
    starting = largerOf(starting, together);
  }
  const running = spec.containers.map(of).reduce(addResources, sidecars);
  return new Map([...largerOf(running, starting), ...listOf(spec.resources?.[side])]);
}

/** What a node sets aside for the Pod. `fallback` stands in for each request that a container leaves out. */
export function podRequests(spec: PodSpec, fallback?: Record<string, string>): ResourceList {
  return addResources(peakOf(spec, 'requests', fallback), listOf(spec.overhead));
}

export function podLimits(spec: PodSpec): ResourceList {
  const limits = peakOf(spec, 'limits');
  // Overhead never makes a limit where there is none.
  return addResources(limits, new Map([...listOf(spec.overhead)].filter(([name]) => limits.has(name))));
}

export function qosClassOf(spec: PodSpec): 'Guaranteed' | 'Burstable' | 'BestEffort' {
  const hasPodLevel = spec.resources?.requests !== undefined || spec.resources?.limits !== undefined;
  const demands = hasPodLevel ? [spec.resources] : allContainers(spec).map((container) => container.resources);
  const amounts = demands.flatMap((resources) =>
    ['cpu', 'memory'].map((name) => ({
      request: milliOf(resources?.requests?.[name]),
      limit: milliOf(resources?.limits?.[name]),
    })),
  );
  if (amounts.every(({ request, limit }) => request === 0 && limit === 0)) return 'BestEffort';
  return amounts.every(({ request, limit }) => limit > 0 && request === limit) ? 'Guaranteed' : 'Burstable';
}
