// What a CSI driver does besides making volumes: it registers on nodes, and attaches volumes to them.
import type { Controller, Reconcile } from '../../api/controller.ts';
import { ATTACHMENTS, CSI_NODES, isRegistered } from '../../api/storage/csi.ts';
import { type Driver, isRunning, runsImage } from './drivers/driver.ts';

/** The sidecar that announces a driver to the kubelet of its node. */
export const REGISTRAR_IMAGE = 'registry.k8s.io/sig-storage/csi-node-driver-registrar';

/** Keeps a CSINode for each node, which lists the drivers whose node plugins run there. */
export function driverRegistration(drivers: readonly Driver[]): Controller {
  return {
    name: 'csi-node-registration',
    runsIn: 'kube-apiserver',
    start({ client, view, watch, enqueue }): Reconcile {
      watch('nodes', ({ type, object }) => {
        if (type === 'added') enqueue(object.metadata.name);
      });
      watch('pods', ({ object: { spec } }) => {
        if (spec.nodeName && spec.containers.some(({ image }) => image?.includes(REGISTRAR_IMAGE)))
          enqueue(spec.nodeName);
      });
      return (name) => {
        const node = view.get('nodes', { name });
        if (!node) return;
        const plugins = view.podsOn(name).filter((pod) => runsImage(pod, REGISTRAR_IMAGE));
        const present = drivers.filter(({ image }) => plugins.some((pod) => runsImage(pod, image)));
        const spec = { drivers: present.map((driver) => ({ name: driver.name, nodeID: name })) };
        const existing = view.get(CSI_NODES, { name });
        const owner = { apiVersion: node.apiVersion, kind: node.kind, name, uid: node.metadata.uid };
        if (existing) client.modify(CSI_NODES, existing, (copy) => Object.assign(copy, { spec }));
        else client.create(CSI_NODES, { metadata: { name, ownerReferences: [owner] }, spec });
      };
    },
  };
}

export function attacher(driver: Driver): Controller {
  return {
    name: `external-attacher ${driver.name}`,
    runsIn: (view) => isRunning(driver, view),
    start({ client, view, clock, watch, enqueue }): Reconcile {
      watch(ATTACHMENTS, ({ object }) => enqueue(object.spec.nodeName));
      watch(CSI_NODES, ({ type, object }) => {
        if (type === 'modified') enqueue(object.metadata.name);
      });
      return (nodeName) => {
        const message = `CSINode ${nodeName} does not contain driver ${driver.name}`;
        for (const attachment of view.list(ATTACHMENTS)) {
          const { spec, status } = attachment;
          if (spec.attacher !== driver.name || spec.nodeName !== nodeName || status.attached) continue;
          const attached = isRegistered(driver.name, nodeName, view);
          const attachError = attached ? undefined : (status.attachError ?? { message, time: clock.timestamp() });
          client.modifyStatus(ATTACHMENTS, attachment, (copy) => Object.assign(copy.status, { attached, attachError }));
        }
      };
    },
  };
}
