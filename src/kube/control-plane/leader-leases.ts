import { microTimestampOf } from '../../base/dates.ts';
import type { Controller, Reconcile } from '../api/controller.ts';
import type { ControlPlane, LeaderSettings } from './control-plane.ts';

const LEASES = 'leases.coordination.k8s.io';
const LEASE_SECONDS = 15;
const namespace = 'kube-system';

/** Shows which process of a component leads: the one that has worked longest. Its renewals are not written out. */
export function leaderLease(controlPlane: ControlPlane, name: keyof ControlPlane['working']): Controller {
  return {
    name: `${name}-leader-election`,
    runsIn: name,
    start({ client, view, clock, random, watch, enqueue }): Reconcile {
      let holder: LeaderSettings | undefined;
      controlPlane.leaderChanges.add(() => enqueue(name));
      watch(LEASES, ({ type, object }) => type === 'deleted' && object.metadata.name === name && enqueue(name));
      return () => {
        const lease = view.get(LEASES, { namespace, name });
        const [leader] = controlPlane.working[name];
        if (!leader || (lease && leader === holder) || !view.get('namespaces', { name: namespace })) return;
        const now = microTimestampOf(clock.now());
        const spec = {
          holderIdentity: `${leader.machine.hostname}_${random.uuid()}`,
          leaseDurationSeconds: LEASE_SECONDS,
          acquireTime: now,
          renewTime: now,
          leaseTransitions: (lease?.spec?.leaseTransitions ?? -1) + 1,
        };
        if (lease) client.modify(LEASES, lease, (copy) => Object.assign(copy, { spec }));
        else client.create(LEASES, { metadata: { namespace, name }, spec });
        holder = leader;
      };
    },
  };
}
