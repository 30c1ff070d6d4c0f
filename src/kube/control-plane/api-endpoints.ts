import { SECOND } from '../../base/clock.ts';
import type { Controller, Reconcile } from '../api/controller.ts';
import { SERVICE_NAME_LABEL, SKIP_MIRROR_LABEL, SLICES } from '../api/endpoints.ts';
import type { Draft, KubeObject, ObjectOf, ResourceKey } from '../api/objects.ts';
import { createSystemObjects } from '../apiserver/bootstrap.ts';
import { API_PORT } from './api-servers.ts';
import type { ControlPlane } from './control-plane.ts';

const REF = { namespace: 'default', name: 'kubernetes' };
const RESTORE = 'restore';
const RESTORE_PERIOD = 10 * SECOND;

/** The API servers list themselves as the endpoints of the `kubernetes` Service, and put it back if it goes. */
export function apiEndpoints(controlPlane: ControlPlane): Controller {
  return {
    name: 'kubernetes-service-controller',
    runsIn: 'kube-apiserver',
    start({ client, view, clock, watch, enqueue, enqueueAt }): Reconcile {
      const sync = (): void => enqueue(REF.name);
      const addresses = (): string[] =>
        [...controlPlane.apiServers.serving].map(({ machine }) => machine.address).sort();
      const port = (): number => [...controlPlane.apiServers.serving][0]?.port ?? API_PORT;
      controlPlane.track(() => `${addresses()}:${port()}`, sync);
      for (const resource of ['endpoints', SLICES])
        watch(resource, ({ object }) => object.metadata.name === REF.name && sync());
      watch('services', ({ type, object }) => {
        if (object.metadata.name !== REF.name) return;
        if (type === 'deleted') enqueueAt(RESTORE, clock.now() + RESTORE_PERIOD);
        else sync();
      });

      function put<Key extends ResourceKey>(resource: Key, draft: Draft<ObjectOf<Key>>): void {
        const old: KubeObject | undefined = view.get(resource, REF);
        if (!old) client.create(resource, draft);
        else client.modify(resource, old, (copy) => Object.assign(copy, draft, { metadata: copy.metadata }));
      }

      return (key) => {
        if (key === RESTORE) createSystemObjects(client, view);
        if (!view.get('services', REF)) return;
        const ports = [{ name: 'https', port: port(), protocol: 'TCP' }];
        put('endpoints', {
          metadata: { ...REF, labels: { [SKIP_MIRROR_LABEL]: 'true' } },
          subsets: [{ addresses: addresses().map((ip) => ({ ip })), ports }],
        });
        put(SLICES, {
          metadata: { ...REF, labels: { [SERVICE_NAME_LABEL]: REF.name } },
          addressType: 'IPv4',
          endpoints: addresses().map((address) => ({ addresses: [address], conditions: { ready: true } })),
          ports,
        });
      };
    },
  };
}
