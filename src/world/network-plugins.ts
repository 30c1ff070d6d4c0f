import { toYaml } from '../base/yaml/write.ts';
import type { DaemonSet } from '../kube/api/generated/types.ts';
import type { Draft } from '../kube/api/objects.ts';
import type { Machine } from '../machine/machine.ts';
import { nodeDaemonSet } from '../programs/kubeadm/cluster/kube-proxy.ts';

export const POD_SUBNET = '10.244.0.0/16';
const MANIFEST_FOLDER = '/opt/cni-manifests';

export function calicoDaemonSet(): Draft<DaemonSet> {
  return nodeDaemonSet('calico-node', { containers: [{ name: 'calico-node', image: 'calico/node:v3.30.3' }] });
}

function flannelObjects(): object[] {
  const namespace = 'kube-flannel';
  const container = {
    name: 'kube-flannel',
    image: 'ghcr.io/flannel-io/flannel:v0.27.4',
    command: ['/opt/bin/flanneld'],
    args: ['--ip-masq', '--kube-subnet-mgr'],
    volumeMounts: [{ name: 'flannel-cfg', mountPath: '/etc/kube-flannel' }],
  };
  const volumes = [{ name: 'flannel-cfg', configMap: { name: 'kube-flannel-cfg' } }];
  const { metadata, spec } = nodeDaemonSet('flannel', { containers: [container], volumes });
  const network = `${JSON.stringify({ Network: POD_SUBNET, Backend: { Type: 'vxlan' } }, undefined, 2)}\n`;
  return [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
    {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { namespace, name: 'kube-flannel-cfg' },
      data: { 'net-conf.json': network },
    },
    { apiVersion: 'apps/v1', kind: 'DaemonSet', metadata: { ...metadata, namespace, name: 'kube-flannel-ds' }, spec },
  ];
}

/** Short manifests that stand in for the projects' own, which cannot be downloaded here. */
export function provideNetworkManifests({ files }: Machine): void {
  files.writeLazily(`${MANIFEST_FOLDER}/calico.yaml`, () =>
    toYaml({ apiVersion: 'apps/v1', kind: 'DaemonSet', ...calicoDaemonSet() }),
  );
  files.writeLazily(`${MANIFEST_FOLDER}/kube-flannel.yml`, () =>
    flannelObjects()
      .map((object) => toYaml(object))
      .join('---\n'),
  );
}
