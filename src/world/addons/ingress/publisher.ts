import type { Controller, Reconcile } from '../../../kube/api/controller.ts';
import { INGRESS_CLASSES, INGRESSES } from '../../../kube/api/ingresses.ts';
import { keyOf } from '../../../kube/api/objects.ts';
import { reconcileEach } from '../../../kube/controllers/common/reconcile.ts';
import { addressOf } from '../../../kube/network/routing/follow.ts';
import { whyIgnored } from '../../../kube/network/routing/ingress/classes.ts';
import { INGRESS_CONTROLLER, PROGRAM, runningSettings } from './settings.ts';

/** Writes the address of the controller's Service into each Ingress that it serves, and takes it out of the others. */
export const addressPublisher: Controller = {
  name: PROGRAM,
  runsIn: (view) => runningSettings(view) !== undefined,
  start(context): Reconcile {
    const { client, view, watch, enqueue, report } = context;
    for (const resource of [INGRESS_CLASSES, 'services', 'pods']) {
      watch(resource, ({ object: { metadata } }) => {
        if (metadata.namespace && metadata.namespace !== INGRESS_CONTROLLER.namespace) return;
        for (const ingress of view.list(INGRESSES)) enqueue(keyOf(ingress.metadata));
      });
    }
    return reconcileEach(context, INGRESSES, (ingress) => {
      const settings = runningSettings(view);
      const service = view.get('services', INGRESS_CONTROLLER);
      const ip = service && (addressOf(service) ?? service.spec.clusterIP);
      if (!settings || !ip) return;
      const isServed = !whyIgnored(view, settings, ingress);
      if (isServed === (ingress.status.loadBalancer?.ingress?.[0]?.ip === ip)) return;
      client.modifyStatus(INGRESSES, ingress, ({ status }) => {
        status.loadBalancer = isServed ? { ingress: [{ ip }] } : {};
      });
      if (isServed) report(ingress, { type: 'Normal', reason: 'Sync', message: 'Scheduled for sync' });
    });
  },
};
