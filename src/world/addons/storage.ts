import type { Client } from '../../kube/api/client.ts';
import type { PodSpec } from '../../kube/api/generated/types.ts';
import { CLASSES } from '../../kube/api/storage/claims.ts';
import { CSI_DRIVERS } from '../../kube/api/storage/csi.ts';
import { REGISTRAR_IMAGE } from '../../kube/controllers/storage/csi-plugin.ts';
import { localPath } from '../../kube/controllers/storage/drivers/local-path.ts';
import { networkDisk } from '../../kube/controllers/storage/drivers/network-disk.ts';
import type { Addon } from './addon.ts';
import { onControlPlane } from './control-plane-deployment.ts';

function install(
  client: Client,
  resource: 'deployments.apps' | 'daemonsets.apps',
  namespace: string,
  name: string,
  spec: PodSpec,
): void {
  const labels = { app: name };
  client.create(resource, {
    metadata: { namespace, name, labels },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  });
}

export const localPathProvisioner: Addon = {
  name: 'local-path',
  install(client): void {
    const [namespace, name] = ['local-path-storage', 'local-path-provisioner'];
    client.create('namespaces', { metadata: { name: namespace } });
    install(client, 'deployments.apps', namespace, name, onControlPlane({ name, image: `${localPath.image}:v0.0.32` }));
    client.create(CLASSES, {
      metadata: { name: 'local-path', annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } },
      provisioner: localPath.name,
      volumeBindingMode: 'WaitForFirstConsumer',
    });
  },
};

export const csiDisk: Addon = {
  name: 'csi-disk',
  install(client): void {
    const plugin = { name: 'plugin', image: `${networkDisk.image}:v1.4.0` };
    const provisioner = { name: 'csi-provisioner', image: `${networkDisk.sidecar}:v5.3.0` };
    const registrar = { name: 'node-driver-registrar', image: `${REGISTRAR_IMAGE}:v2.14.0` };
    client.create(CSI_DRIVERS, { metadata: { name: networkDisk.name }, spec: { attachRequired: true } });
    install(client, 'deployments.apps', 'kube-system', 'csi-disk-controller', onControlPlane(plugin, provisioner));
    install(client, 'daemonsets.apps', 'kube-system', 'csi-disk-node', {
      tolerations: [{ operator: 'Exists' }],
      containers: [plugin, registrar],
    });
    client.create(CLASSES, {
      metadata: { name: 'csi-disk' },
      provisioner: networkDisk.name,
      allowVolumeExpansion: true,
    });
  },
};
