import { MINUTE, timestampOf } from '../../../../base/clock.ts';
import { staticPodOf } from '../../../../kube/kubelet/node/manifests.ts';
import { readerOf } from '../../../../kube/kubelet/service/client-config.ts';
import { KUBERNETES_FOLDER } from '../../cluster/configuration.ts';
import { KubeadmError } from '../../kubeadm-error.ts';
import { manifestOf, manifestPath, type StaticComponent } from '../../node/manifests.ts';
import type { NodeSetup } from '../../node/node-setup.ts';
import { RENEWABLES, renew } from '../../node/renewal.ts';
import { waitForComponent } from '../../node/start.ts';
import { CONTROL_PLANE_COMPONENTS } from '../../releases.ts';
import type { Session } from '../../session.ts';

export const TEMPORARY_FOLDER = `${KUBERNETES_FOLDER}/tmp`;

const CERTIFICATES: Record<StaticComponent, readonly string[]> = {
  etcd: ['etcd-server', 'etcd-peer', 'etcd-healthcheck-client'],
  'kube-apiserver': ['apiserver', 'apiserver-kubelet-client', 'front-proxy-client', 'apiserver-etcd-client'],
  'kube-controller-manager': ['controller-manager.conf'],
  'kube-scheduler': ['scheduler.conf'],
};

interface Upgrade {
  session: Session;
  node: NodeSetup;
  renewsCertificates: boolean;
  backupFolder: string;
  /** The old text of each manifest that has been replaced, by its path. */
  replaced: Map<string, string>;
}

/** As kubeadm puts it into the names of its backups. */
export const stampOf = ({ clock }: NodeSetup): string => timestampOf(clock.now()).slice(0, -1).replace(/[T:]/g, '-');

function renewAll({ node, renewsCertificates }: Upgrade, names: readonly string[]): string[] {
  const chosen = names.flatMap((name) => RENEWABLES.filter((each) => each.name === name));
  return renewsCertificates ? chosen.filter((each) => renew(node, each)).map(({ name }) => name) : [];
}

/** The uid of a static Pod is a hash of its manifest. */
function hashOf({ host, machine }: Session, name: StaticComponent): string | undefined {
  return host.agent.containersOn(machine.hostname).find((each) => each.name === name)?.pod.metadata.uid;
}

async function upgradeComponent(upgrade: Upgrade, name: StaticComponent): Promise<void> {
  const { session, node, backupFolder, replaced } = upgrade;
  const { machine } = session;
  const say = (text: string): void => session.say(`[upgrade/staticpods] ${text}`);
  const [path, backup] = [manifestPath(name), `${backupFolder}/${name}.yaml`];
  const [before = '', after] = [readerOf(machine)(path), manifestOf(node, name)];
  say(`Preparing for "${name}" upgrade`);
  if (before === after) {
    say(`Current and new manifests of ${name} are equal, skipping upgrade`);
    return;
  }
  for (const each of renewAll(upgrade, CERTIFICATES[name])) say(`Renewing ${each} certificate`);
  const oldHash = hashOf(session, name);
  const newHash = staticPodOf(after, machine.hostname, '').metadata.uid;
  replaced.set(path, before);
  machine.files.write(backup, before, { parents: true, mode: 0o600 });
  machine.files.write(path, after, { mode: 0o600 });
  say(`Moving new manifest to "${path}" and backing up old manifest to "${backup}"`);
  say('Waiting for the kubelet to restart the component');
  say('This can take up to 5m0s');
  // A copy of the old manifest in the folder hides the new one from the kubelet.
  await session.waitUntil(
    () => oldHash === newHash || hashOf(session, name) !== oldHash,
    `static Pod hash for component ${name} on Node ${machine.hostname} did not change after 5m0s: context deadline exceeded`,
    5 * MINUTE,
  );
  await waitForComponent(session, name);
  say(`Component "${name}" upgraded successfully!`);
}

/** The manifests are written anew from the ConfigMap, so changes made to them by hand are lost. */
export async function upgradeControlPlane(
  session: Session,
  node: NodeSetup,
  flags: { certificateRenewal: boolean; etcdUpgrade: boolean },
): Promise<void> {
  const { say, host, machine } = session;
  const backupFolder = `${TEMPORARY_FOLDER}/kubeadm-backup-manifests-${stampOf(node)}`;
  const upgrade: Upgrade = {
    session,
    node,
    renewsCertificates: flags.certificateRenewal,
    backupFolder,
    replaced: new Map(),
  };
  const staging = `${TEMPORARY_FOLDER}/kubeadm-upgraded-manifests${host.random.text(9, '0123456789')}`;
  say(
    `[upgrade/control-plane] Upgrading your static Pod-hosted control plane to version "${node.cluster.version}" (timeout: 5m0s)...`,
  );
  say(`[upgrade/staticpods] Writing new Static Pod manifests to "${staging}"`);
  try {
    if (flags.etcdUpgrade) {
      await upgradeComponent(upgrade, 'etcd');
      say('[upgrade/etcd] Waiting for etcd to become available');
      // An etcd that has taken its new version stays on it, whatever follows.
      upgrade.replaced.clear();
    }
    for (const name of CONTROL_PLANE_COMPONENTS) await upgradeComponent(upgrade, name);
  } catch (error) {
    if (!(error instanceof KubeadmError)) throw error;
    for (const [path, text] of upgrade.replaced) machine.files.write(path, text);
    throw new KubeadmError(
      `couldn't upgrade control plane. kubeadm has tried to recover everything into the earlier state. Errors faced: ${error.message}`,
    );
  }
  renewAll(upgrade, ['admin.conf', 'super-admin.conf']);
  say('[upgrade/control-plane] The control plane instance for this node was successfully upgraded!');
}
