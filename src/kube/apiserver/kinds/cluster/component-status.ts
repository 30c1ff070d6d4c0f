import type { ComponentStatus, Metadata } from '../../../api/generated/types.ts';
import { isPodReady } from '../../../api/pods.ts';
import type { Kind } from '../../call.ts';

const COMPONENTS = [
  { name: 'scheduler', label: 'kube-scheduler', port: 10259 },
  { name: 'controller-manager', label: 'kube-controller-manager', port: 10257 },
  // Without etcd, this list would not be served at all.
  { name: 'etcd-0' },
];

function refused(port: number): string {
  const address = `127.0.0.1:${port}`;
  return `Get "https://${address}/healthz": dial tcp ${address}: connect: connection refused`;
}

export const componentStatus: Kind<ComponentStatus> = {
  resource: 'componentstatuses',
  deprecation: 'v1 ComponentStatus is deprecated in v1.19+',
  computeList({ store }): ComponentStatus[] {
    const ready = store.list('pods', 'kube-system').filter(isPodReady);
    return COMPONENTS.map(({ name, label, port }) => {
      const isDown = port && !ready.some(({ metadata }) => metadata.labels?.component === label);
      const health = isDown ? { status: 'False', message: refused(port) } : { status: 'True', message: 'ok' };
      // Nothing is stored, so there is no uid and no time of creation.
      const metadata = { name } as Metadata;
      return { apiVersion: 'v1', kind: 'ComponentStatus', metadata, conditions: [{ type: 'Healthy', ...health }] };
    });
  },
};
