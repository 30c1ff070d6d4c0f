import { toYaml } from '../base/yaml/write.ts';
import { type Machine, STUDENT } from '../machine/machine.ts';
import { ROOT } from '../shell/files.ts';

const ADMIN = 'kubernetes-admin';
const CLUSTER = 'kubernetes';

function adminKubeconfig(server: string, token: string): string {
  const context = `${ADMIN}@${CLUSTER}`;
  return toYaml({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': context,
    clusters: [{ name: CLUSTER, cluster: { server } }],
    contexts: [{ name: context, context: { cluster: CLUSTER, user: ADMIN } }],
    users: [{ name: ADMIN, user: { token } }],
  });
}

export function installAdminKubeconfig({ files }: Machine, server: string, token: string): void {
  for (const owner of [ROOT, STUDENT]) {
    const folder = `${owner.home}/.kube`;
    files.makeFolder(folder);
    files.chown(folder, owner);
    files.writeLazily(`${folder}/config`, () => adminKubeconfig(server, token), { mode: 0o600, owner });
  }
}
