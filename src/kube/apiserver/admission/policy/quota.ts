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
      return silent.length > 0
        ? `${key} for: ${silent
            .map((container) => container.name)
            .sort()
            .join(',')}`
        : [];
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

function refuseExcess(quota: ResourceQuota, admission: Admission): void {
  const { hard = {} } = quota.spec;
  const requested = growthOf(admission);
  const rationed = Object.keys(requested).filter((name) => Object.hasOwn(hard, name));
  if (rationed.length === 0) return;
  const used = quotaUsage(quota, admission.call.store);
  const exceeded = rationed
    .filter((name) => compareQuantities(sumQuantities([used[name], requested[name]]), hard[name]) > 0)
    .sort();
  if (exceeded.length === 0) return;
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
    for (const each of quotas) refuseExcess(each, admission);
  },
};
