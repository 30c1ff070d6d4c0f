import { readerOf } from '../../../kube/kubelet/service/client-config.ts';
import { KUBELET_FOLDER } from '../../../kube/kubelet/service/state-files.ts';
import { listIfFolder } from '../../../machine/config-files.ts';
import { flag } from '../../command-line/flags.ts';
import { ETCD_DATA_FOLDER, KUBERNETES_FOLDER, MANIFEST_FOLDER, PKI_FOLDER } from '../cluster/configuration.ts';
import { explaining } from '../kubeadm-error.ts';
import { ADMIN_KUBECONFIG, kubeconfigPath } from '../node/kubeconfigs.ts';
import { manifestPath } from '../node/manifests.ts';
import { IGNORE_FLAG, requireRoot } from '../preflight.ts';
import { DRY_RUN_FLAG, defineCommand, type Session } from '../session.ts';

const LEFT_BEHIND = `
The reset process does not perform cleanup of CNI plugin configuration,
network filtering rules and kubeconfig files.

For information on how to perform this cleanup manually, please see:
    https://k8s.io/docs/reference/setup-tools/kubeadm/kubeadm-reset/
`;

function emptyFolder({ machine: { files } }: Session, folder: string): void {
  for (const name of listIfFolder(files, folder) ?? []) files.remove(`${folder}/${name}`);
}

function removeEtcdMember(session: Session): void {
  const { machine, host, say } = session;
  const folder = /--data-dir=(\S+)/.exec(readerOf(machine)(manifestPath('etcd')) ?? '')?.[1] ?? ETCD_DATA_FOLDER;
  if (!machine.files.stat(ADMIN_KUBECONFIG))
    session.warn('removeetcdmember.go:105', '[reset] No kubeadm config, using etcd pod spec to get data directory');
  const members = host.controlPlane.etcd.databases.live?.members;
  for (const [id, { name }] of members ?? [])
    if (name === machine.hostname && members && members.size > 1) members.delete(id);
  host.controlPlane.changed();
  emptyFolder(session, folder);
  say(`[reset] Deleted contents of the etcd data directory: ${folder}`);
}

function cleanUpNode(session: Session): void {
  const { machine, host, say } = session;
  const folders = [MANIFEST_FOLDER, KUBELET_FOLDER, PKI_FOLDER];
  const names = ['admin', 'super-admin', 'kubelet', 'bootstrap-kubelet', 'controller-manager', 'scheduler'];
  const kubeconfigs = names.map(kubeconfigPath);
  say('[reset] Stopping the kubelet service');
  machine.services.stop('kubelet');
  say(`[reset] Unmounting mounted directories in "${KUBELET_FOLDER}"`);
  for (const container of host.agent.containersOn(machine.hostname)) container.remove();
  say(`[reset] Deleting contents of directories: [${folders.join(' ')}]`);
  for (const folder of folders) emptyFolder(session, folder);
  say(`[reset] Deleting files: [${kubeconfigs.join(' ')}]`);
  for (const path of kubeconfigs) machine.files.remove(path);
}

export const reset = defineCommand({
  name: 'reset',
  summary: 'Undo what init or join did to this machine',
  flags: {
    cleanupTmpDir: flag.bool(`Empty ${KUBERNETES_FOLDER}/tmp too.`),
    criSocket: flag.withoutEffect('string', "The container runtime's socket."),
    dryRun: DRY_RUN_FLAG,
    force: flag.bool('Do not ask first.', { short: 'f' }),
    ignorePreflightErrors: IGNORE_FLAG,
  },
  async run(session, { flags }): Promise<void> {
    if (session.io.files.allows(ADMIN_KUBECONFIG, 'read')) session.announceReading('reset');
    await explaining('error execution phase preflight', async () => {
      if (!flags.force) {
        session.warn(
          'preflight.go:55',
          "[reset] WARNING: Changes made to this host by 'kubeadm init' or 'kubeadm join' will be reverted.",
        );
        await session.confirm('reset');
      }
      session.say('[preflight] Running pre-flight checks');
      requireRoot(session);
    });
    removeEtcdMember(session);
    cleanUpNode(session);
    if (flags.cleanupTmpDir) emptyFolder(session, `${KUBERNETES_FOLDER}/tmp`);
    session.say(LEFT_BEHIND);
  },
});
