import { compareText } from '../../../../base/text.ts';
import type { IPAddress, ServiceCIDR } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { cidrProblems } from '../../validation/addresses.ts';
import { validateImmutable } from '../../validation/printed.ts';
import { SERVICE_RANGE } from './allocation.ts';

const LABELS = {
  'ipaddress.kubernetes.io/ip-family': 'IPv4',
  'ipaddress.kubernetes.io/managed-by': 'ipallocator.k8s.io',
};

export const serviceRange: Kind<ServiceCIDR> = {
  resource: 'servicecidrs.networking.k8s.io',
  prepare(object, old, { clock }): void {
    if (old) return;
    const ready = { type: 'Ready', status: 'True', reason: '', message: 'Kubernetes Service CIDR is ready' };
    object.status = { conditions: [{ ...ready, lastTransitionTime: clock.timestamp() }] };
  },
  validate({ spec: { cidrs } }, at): void {
    if (!cidrs) at.child('spec.cidrs').required('at least one CIDR required');
    at.child('spec.cidrs').eachFollows(cidrProblems, cidrs);
  },
  validateUpdate({ spec }, old, at): void {
    at.child('spec.cidrs').each(old.spec.cidrs, (range, place, index) =>
      validateImmutable(spec.cidrs?.[index], range, place),
    );
  },
  warnings: ({ spec }) =>
    spec.cidrs?.join() === SERVICE_RANGE
      ? []
      : [`not simulated: more ranges for Services; addresses still come from ${SERVICE_RANGE}`],
};

/** One for each Service that has an address. */
export const serviceAddress: Kind<IPAddress> = {
  resource: 'ipaddresses.networking.k8s.io',
  computeList({ store }): IPAddress[] {
    const addresses = store
      .list('services')
      .flatMap(({ metadata: { name, namespace, uid, creationTimestamp }, spec: { clusterIP } }) => {
        if (!clusterIP || clusterIP === 'None') return [];
        const metadata = { name: clusterIP, uid, creationTimestamp, labels: LABELS };
        const spec = { parentRef: { resource: 'services', namespace, name } };
        return { apiVersion: 'networking.k8s.io/v1', kind: 'IPAddress', metadata, spec };
      });
    return addresses.sort((a, b) => compareText(a.metadata.name, b.metadata.name));
  },
};
