import { joinErrors } from '../../../../base/go-format.ts';
import { getKey } from '../../../../base/json.ts';
import { compareQuantities, milliOf } from '../../../../base/quantity.ts';
import type { LimitRangeItem, PersistentVolumeClaim, Pod, ResourceRequirements } from '../../../api/generated/types.ts';
import { podLimits, podRequests } from '../../../api/pod-resources.ts';
import { allContainers } from '../../../api/pods.ts';
import { type AdmissionPlugin, type Call, Denial } from '../../call.ts';

const itemsIn = ({ store, namespace }: Call): LimitRangeItem[] =>
  store.list('limitranges', namespace).flatMap(({ spec }) => spec.limits ?? []);

function applyDefaults({ metadata, spec }: Pod, item: LimitRangeItem): void {
  const notes: string[] = [];
  const sides = [
    ['requests', 'request', item.defaultRequest],
    ['limits', 'limit', item.default],
  ] as const;
  for (const container of [...spec.containers, ...(spec.initContainers ?? [])]) {
    for (const [side, noun, defaults = {}] of sides) {
      const own = container.resources?.[side];
      const missing = Object.keys(defaults).filter((name) => getKey(own, name) === undefined);
      if (missing.length === 0) continue;
      container.resources = { ...container.resources, [side]: { ...defaults, ...own } };
      const role = spec.containers.includes(container) ? 'container' : 'init container';
      notes.push(`${missing.sort().join(', ')} ${noun} for ${role} ${container.name}`);
    }
  }
  if (notes.length === 0) return;
  metadata.annotations = {
    ...metadata.annotations,
    'kubernetes.io/limit-ranger': `LimitRanger plugin set: ${notes.join('; ')}`,
  };
}

function* breaches(item: LimitRangeItem, { requests, limits }: ResourceRequirements): Generator<string> {
  for (const [name, least] of Object.entries(item.min ?? {})) {
    const rule = `minimum ${name} usage per ${item.type} is ${least}`;
    const [request, limit] = [requests?.[name], limits?.[name]];
    if (!request) yield `${rule}.  No request is specified`;
    else if (compareQuantities(request, least) < 0) yield `${rule}, but request is ${request}`;
    else if (limit && compareQuantities(limit, least) < 0) yield `${rule}, but limit is ${limit}`;
  }
  for (const [name, most] of Object.entries(item.max ?? {})) {
    const rule = `maximum ${name} usage per ${item.type} is ${most}`;
    const [request, limit] = [requests?.[name], limits?.[name]];
    if (!limit && item.type !== 'PersistentVolumeClaim') yield `${rule}.  No limit is specified`;
    else if (compareQuantities(limit, most) > 0) yield `${rule}, but limit is ${limit}`;
    else if (compareQuantities(request, most) > 0) yield `${rule}, but request is ${request}`;
  }
  for (const [name, most] of Object.entries(item.maxLimitRequestRatio ?? {})) {
    const rule = `${name} max limit to request ratio per ${item.type} is ${most}`;
    const [request, limit] = [milliOf(requests?.[name]), milliOf(limits?.[name])];
    if (!request) yield `${rule}, but no request is specified or request is 0`;
    else if (!limit) yield `${rule}, but no limit is specified or limit is 0`;
    else if (limit / request > milliOf(most) / 1000)
      yield `${rule}, but provided ratio is ${(limit / request).toFixed(6)}`;
  }
}

function refuseBreaches(call: Call, demandsOf: (type: string) => ResourceRequirements[]): void {
  const found = itemsIn(call).flatMap((item) => demandsOf(item.type).flatMap((demand) => [...breaches(item, demand)]));
  if (found.length > 0) throw new Denial(joinErrors(found));
}

export const podLimitRanger: AdmissionPlugin<Pod> = {
  resources: ['pods', 'pods/resize'],
  operations: ['create', 'update'],
  mutate({ object, old, call }): void {
    if (!old) for (const item of itemsIn(call)) if (item.type === 'Container') applyDefaults(object, item);
  },
  validate({ object: { spec }, old, call }): void {
    if (old && !call.subresource) return;
    refuseBreaches(call, (type) => {
      if (type === 'Container') return allContainers(spec).map(({ resources = {} }) => resources);
      return type === 'Pod'
        ? [{ requests: Object.fromEntries(podRequests(spec)), limits: Object.fromEntries(podLimits(spec)) }]
        : [];
    });
  },
};

export const claimLimitRanger: AdmissionPlugin<PersistentVolumeClaim> = {
  resources: ['persistentvolumeclaims'],
  operations: ['create', 'update'],
  validate({ object: { spec }, call }): void {
    refuseBreaches(call, (type) => (type === 'PersistentVolumeClaim' ? [{ requests: spec.resources?.requests }] : []));
  },
};
