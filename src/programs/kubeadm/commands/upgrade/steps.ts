import { timestampOf } from '../../../../base/clock.ts';
import type { Client } from '../../../../kube/api/client.ts';
import { readerOf } from '../../../../kube/kubelet/service/client-config.ts';
import { flag } from '../../../command-line/flags.ts';
import { KUBERNETES_FOLDER } from '../../cluster/configuration.ts';
import { installCoreDns } from '../../cluster/core-dns.ts';
import { installKubeProxy } from '../../cluster/kube-proxy.ts';
import { fetchKubeletConfig } from '../../cluster/shared-config.ts';
import { ADMIN_KUBECONFIG } from '../../node/kubeconfigs.ts';
import { writeKubeletConfig } from '../../node/kubelet-files.ts';
import { manifestOf, manifestPath, type StaticComponent } from '../../node/manifests.ts';
import type { NodeSetup } from '../../node/node-setup.ts';
import { RENEWABLES, renew } from '../../node/renewal.ts';
import { waitForComponent } from '../../node/start.ts';
import { IGNORE_FLAG } from '../../preflight.ts';
import { CONTROL_PLANE_COMPONENTS } from '../../releases.ts';
import { DRY_RUN_FLAG, KUBECONFIG_FLAG, type Session } from '../../session.ts';
import { runningVersions } from './plan.ts';

export const UPGRADE_FLAGS = {
  certificateRenewal: flag.bool('Renew the certificates of the components.', { default: true }),
  config: flag.notSimulated('string', 'edit the ConfigMap kubeadm-config'),
  dryRun: DRY_RUN_FLAG,
  etcdUpgrade: flag.bool('Upgrade etcd too.', { default: true }),
  ignorePreflightErrors: IGNORE_FLAG,
  kubeconfig: KUBECONFIG_FLAG,
};

async function replaceManifest(
  session: Session,
  node: NodeSetup,
  name: StaticComponent,
  backupFolder: string,
): Promise<void> {
  const { machine, say } = session;
  const path = manifestPath(name);
  const [before, after] = [readerOf(machine)(path), manifestOf(node, name)];
  say(`[upgrade/staticpods] Preparing for "${name}" upgrade`);
  if (before === after) {
    say(`[upgrade/staticpods] Current and new manifests of ${name} are equal, skipping upgrade`);
    return;
  }
  machine.files.write(`${backupFolder}/${name}.yaml`, before ?? '', { parents: true, mode: 0o600 });
  machine.files.write(path, after, { mode: 0o600 });
  say(
    `[upgrade/staticpods] Moving new manifest to "${path}" and backing up old manifest to "${backupFolder}/${name}.yaml"`,
  );
  await waitForComponent(session, name);
  say(`[upgrade/staticpods] Component "${name}" upgraded successfully!`);
}

/** The manifests are written anew from the ConfigMap, so changes made to them by hand are lost. */
export async function upgradeControlPlane(
  session: Session,
  node: NodeSetup,
  flags: { certificateRenewal: boolean; etcdUpgrade: boolean },
): Promise<void> {
  const stamp = timestampOf(node.clock.now()).slice(0, -1).replace(/[T:]/g, '-');
  session.say(
    `[upgrade/control-plane] Upgrading your static Pod-hosted control plane to version "${node.cluster.version}" (timeout: 5m0s)...`,
  );
  for (const each of flags.certificateRenewal ? RENEWABLES : []) {
    if (renew(node, each)) session.say(`[upgrade/staticpods] Renewing ${each.name} certificate`);
  }
  const components: StaticComponent[] = [...(flags.etcdUpgrade ? ['etcd' as const] : []), ...CONTROL_PLANE_COMPONENTS];
  for (const name of components)
    await replaceManifest(session, node, name, `${KUBERNETES_FOLDER}/tmp/kubeadm-backup-manifests-${stamp}`);
  session.say('[upgrade/control-plane] The control plane instance for this node was successfully upgraded!');
}

export function upgradeKubeletConfig(client: Client, node: NodeSetup): void {
  writeKubeletConfig(node, fetchKubeletConfig(client));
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
