import { readerOf } from '../../../kube/kubelet/service/client-config.ts';
import { flag } from '../../command-line/flags.ts';
import { KUBERNETES_FOLDER, MANIFEST_FOLDER, PKI_FOLDER } from '../cluster/configuration.ts';
import { explaining } from '../kubeadm-error.ts';
import { KUBECONFIGS } from '../node/kubeconfigs.ts';
import { KUBELET_FOLDER } from '../node/kubelet-files.ts';
import { manifestPath } from '../node/manifests.ts';
import { IGNORE_FLAG, requireRoot } from '../preflight.ts';
import { DRY_RUN_FLAG, defineCommand, type Session } from '../session.ts';

const LEFT_BEHIND = `
The reset process does not perform cleanup of CNI plugin configuration,
network filtering rules and kubeconfig files.
`;

function emptyFolder({ machine: { files } }: Session, folder: string): void {
  if (files.stat(folder)?.kind === 'folder') for (const name of files.list(folder)) files.remove(`${folder}/${name}`);
}

function removeEtcdMember(session: Session): void {
  const { machine, host, say } = session;
  const folder = /--data-dir=(\S+)/.exec(readerOf(machine)(manifestPath('etcd')) ?? '')?.[1];
  if (!folder) return;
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
  const kubeconfigs = [...KUBECONFIGS.keys(), 'kubelet', 'bootstrap-kubelet'].map(
    (name) => `${KUBERNETES_FOLDER}/${name}.conf`,
  );
  say('[reset] Stopping the kubelet service');
  machine.services.stop('kubelet');
  for (const container of host.agent.containersOn(machine.hostname)) container.stop();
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
    await explaining('error execution phase preflight', async () => {
      if (!flags.force) {
        session.io.err(
          "[reset] WARNING: Changes made to this host by 'kubeadm init' or 'kubeadm join' will be reverted.\n",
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
