import { getKey } from '../../../../base/json.ts';
import { compareQuantities, subtractQuantities, sumQuantities } from '../../../../base/quantity.ts';
import type { Pod, ResourceQuota } from '../../../api/generated/types.ts';
import { allContainers } from '../../../api/pods.ts';
import { isInScope, quotaUsage, type Usage, usageOf } from '../../../api/quota-usage.ts';
import { type Admission, type AdmissionPlugin, Denial } from '../../call.ts';

/** Where CPU or memory is rationed, every container has to say how much it wants. */
function refuseUnstated({ metadata, spec: { hard = {} } }: ResourceQuota, { spec }: Pod): void {
  if (spec.resources) return;
  const gaps = Object.keys(hard)
    .sort()
    .flatMap((key) => {
      const [, side, name] = /^(?:(requests|limits)\.)?(cpu|memory)$/.exec(key) ?? [];
      if (!name) return [];
      const silent = allContainers(spec).filter(
        ({ resources }) => !resources?.[side === 'limits' ? side : 'requests']?.[name],
      );
      const names = silent.map((container) => container.name).sort();
      return names.length > 0 ? `${key} for: ${names.join(',')}` : [];
    });
  if (gaps.length > 0) throw new Denial(`failed quota: ${metadata.name}: must specify ${gaps.join('; ')}`);
}

function growthOf({ object, old, call: { type } }: Admission): Usage {
  const before = old && usageOf(type.key, old);
  const changes = Object.entries(usageOf(type.key, object)).map(([name, amount]) => [
    name,
    subtractQuantities(amount, getKey(before, name)),
  ]);
  return Object.fromEntries(changes.filter(([, amount]) => compareQuantities(amount, '0') > 0));
}

/** The usage of the quota once the write has happened; nothing where it costs nothing. */
function charge(quota: ResourceQuota, admission: Admission): Usage | undefined {
  const { hard = {} } = quota.spec;
  const requested = growthOf(admission);
  const rationed = Object.keys(requested)
    .filter((name) => Object.hasOwn(hard, name))
    .sort();
  if (rationed.length === 0) return undefined;
  const totalOf = (usage: Usage, name: string): string => sumQuantities([usage[name], requested[name]]);
  const isOver = (usage: Usage, name: string): boolean => compareQuantities(totalOf(usage, name), hard[name]) > 0;
  // The status may still count what has just gone, so only a fresh count refuses. It is too slow for every write.
  const recorded = quota.status.used ?? {};
  const fits = rationed.every((name) => name in recorded && !isOver(recorded, name));
  const used = fits ? recorded : quotaUsage(quota, admission.call.store);
  const exceeded = rationed.filter((name) => isOver(used, name));
  if (exceeded.length === 0)
    return { ...used, ...Object.fromEntries(rationed.map((name) => [name, totalOf(used, name)])) };
  const listed = (amounts: Usage): string => exceeded.map((name) => `${name}=${amounts[name]}`).join(',');
  throw new Denial(
    `exceeded quota: ${quota.metadata.name}, requested: ${listed(requested)}, used: ${listed(used)}, limited: ${listed(hard)}`,
  );
}

export const quota: AdmissionPlugin = {
  resources: ['*', 'pods/resize'],
  operations: ['create', 'update'],
  validate(admission): void {
    const { object, old, call } = admission;
    if (!call.namespace) return;
    const quotas = call.store
      .list('resourcequotas', call.namespace)
      .filter((each) => isInScope(each, call.type.key, object));
    if (call.type.key === 'pods' && !old) for (const each of quotas) refuseUnstated(each, object as Pod);
    const charged = quotas.flatMap((each) => {
      const used = charge(each, admission);
      return used ? { ...each, status: { ...each.status, used } } : [];
    });
    if (!call.options.dryRun) for (const each of charged) call.store.put('resourcequotas', each);
  },
};
