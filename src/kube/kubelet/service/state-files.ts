import { type Files, isFolder } from '../../../shell/files.ts';

export const KUBELET_FOLDER = '/var/lib/kubelet';
const FOLDERS = ['checkpoints', 'device-plugins', 'plugins', 'plugins_registry', 'pod-resources', 'pods'];
const CHECKPOINTS = {
  actuated_pods_state: '{"data":"{}"}',
  allocated_pods_state: '{"data":"{}"}',
  cpu_manager_state: '{"policyName":"none","defaultCpuSet":""}',
  dra_manager_state: '{"Data":"{}"}',
  memory_manager_state: '{"policyName":"None","machineState":{}}',
};

/** Makes what a kubelet keeps on its node, where it is missing. Only root may look at the Pods' logs. */
export function ensureStateFiles(files: Files): void {
  for (const folder of [...FOLDERS.map((name) => `${KUBELET_FOLDER}/${name}`), '/var/log/pods'])
    if (!files.stat(folder)) files.makeFolder(folder, { mode: 0o750 });
  for (const [name, content] of Object.entries(CHECKPOINTS)) {
    const path = `${KUBELET_FOLDER}/${name}`;
    if (!files.stat(path)) files.write(path, content, { mode: 0o600 });
  }
}

export const podFolderOf = (uid: string): string => `${KUBELET_FOLDER}/pods/${uid}`;

export function makePodFolder(files: Files, uid: string): void {
  if (!isFolder(files, `${KUBELET_FOLDER}/pods`)) return;
  for (const name of ['containers', 'plugins', 'volumes']) files.makeFolder(`${podFolderOf(uid)}/${name}`);
  files.write(`${podFolderOf(uid)}/etc-hosts`, '');
}
