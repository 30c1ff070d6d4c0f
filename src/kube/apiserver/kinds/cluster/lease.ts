import type { Lease } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';

export const lease: Kind<Lease> = {
  resource: 'leases.coordination.k8s.io',
  createsOnUpdate: true,
  validate({ spec: { leaseDurationSeconds = 1, leaseTransitions } }, at): void {
    if (leaseDurationSeconds <= 0)
      at.child('spec.leaseDurationSeconds').invalid(leaseDurationSeconds, 'must be greater than 0');
    at.child('spec.leaseTransitions').nonNegative(leaseTransitions);
  },
};
