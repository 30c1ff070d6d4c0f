import type { Client } from '../../../../kube/api/client.ts';
import { readerOf } from '../../../../kube/kubelet/service/client-config.ts';
import { flag } from '../../../command-line/flags.ts';
import { installCoreDns } from '../../cluster/core-dns.ts';
import { installKubeProxy } from '../../cluster/kube-proxy.ts';
import { fetchKubeletConfig } from '../../cluster/shared-config.ts';
import { ADMIN_KUBECONFIG } from '../../node/kubeconfigs.ts';
import { KUBELET_CONFIG, removePodInfraFlag, updateKubeletConfig } from '../../node/kubelet-files.ts';
import type { NodeSetup } from '../../node/node-setup.ts';
import { IGNORE_FLAG } from '../../preflight.ts';
import { DRY_RUN_FLAG, KUBECONFIG_FLAG, type Session } from '../../session.ts';
import { runningVersions } from './plan.ts';
import { stampOf, TEMPORARY_FOLDER } from './static-pods.ts';

export const UPGRADE_FLAGS = {
  certificateRenewal: flag.bool('Renew the certificates of the components.', { default: true }),
  config: flag.notSimulated('string', 'edit the ConfigMap kubeadm-config'),
  dryRun: DRY_RUN_FLAG,
  etcdUpgrade: flag.bool('Upgrade etcd too.', { default: true }),
  ignorePreflightErrors: IGNORE_FLAG,
  kubeconfig: KUBECONFIG_FLAG,
};

export const KUBECONFIGS_UPGRADED =
  '[upgrade/kubeconfig] The kubeconfig files for this node were successfully upgraded!';

export function upgradeKubeletConfig(client: Client, node: NodeSetup): void {
  const backup = `${TEMPORARY_FOLDER}/kubeadm-kubelet-config-${stampOf(node)}/config.yaml`;
  const old = readerOf(node.machine)(KUBELET_CONFIG);
  node.say(`[upgrade] Backing up kubelet config file to ${backup}`);
  if (old !== undefined) node.machine.files.write(backup, old, { parents: true });
  removePodInfraFlag(node);
  updateKubeletConfig(node, fetchKubeletConfig(client));
  node.say('[upgrade/kubelet-config] The kubelet configuration for this node was successfully upgraded!');
}

/** They wait for the last control-plane node. */
export function upgradeAddons(session: Session, node: NodeSetup): void {
  const client = session.clientFor(ADMIN_KUBECONFIG);
  const behind = runningVersions(client, 'component=kube-apiserver').filter(
    ({ version }) => version !== node.cluster.version,
  );
  if (behind.length > 0) {
    node.say(
      `[upgrade/addon] Skipping upgrade of addons because control plane instances [${behind.map((each) => each.node).join(' ')}] have not been upgraded`,
    );
    return;
  }
  installCoreDns(client, node);
  installKubeProxy(client, node);
}
