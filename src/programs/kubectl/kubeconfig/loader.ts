import { clone } from '../../../base/json.ts';
import { Memo } from '../../../base/memo.ts';
import { YamlError } from '../../../base/yaml/read.ts';
import { FileError, type Files } from '../../../shell/files.ts';
import { parentOf, resolvePath } from '../../../shell/paths.ts';
import { KubectlError } from '../errors.ts';
import { emptyKubeconfig, type Kubeconfig, parseKubeconfig } from './kubeconfig.ts';

/** The files to merge, first one first: that of `--kubeconfig`, those of KUBECONFIG, or the one in the home folder. */
export function kubeconfigPaths(explicit: string, env: Readonly<Record<string, string>>): string[] {
  if (explicit) return [explicit];
  if (env.KUBECONFIG) return [...new Set(env.KUBECONFIG.split(':').filter(Boolean))];
  return [`${env.HOME ?? ''}/.kube/config`];
}

/** A path in a kubeconfig counts from that file's folder. */
function makePathsAbsolute({ clusters, users }: Kubeconfig, folder: string): void {
  for (const { cluster } of clusters) {
    if (cluster['certificate-authority'])
      cluster['certificate-authority'] = resolvePath(folder, cluster['certificate-authority']);
  }
  for (const { user } of users) {
    for (const key of ['client-certificate', 'client-key', 'tokenFile'] as const) {
      if (user[key]) user[key] = resolvePath(folder, user[key]);
    }
  }
}

function addMissing<Entry extends { name: string }>(entries: Entry[], more: readonly Entry[]): void {
  entries.push(...more.filter(({ name }) => !entries.some((entry) => entry.name === name)));
}

/** Nearly every command reads the same text again. */
const configsByText = new Memo<Kubeconfig>(16);

/** One file as it is written, in a copy that may be changed. Undefined where there is no such file. */
export function readKubeconfig(files: Files, path: string): Kubeconfig | undefined {
  try {
    const text = files.read(path);
    return clone(configsByText.recall(text, () => parseKubeconfig(text)));
  } catch (error) {
    if (error instanceof FileError && error.code === 'ENOENT') return undefined;
    if (!(error instanceof FileError || error instanceof YamlError)) throw error;
    throw new KubectlError(`error loading config file "${path}": ${error.message}`);
  }
}

/** The first file that sets a name, or the current context, wins. */
export function mergeKubeconfigs(files: Files, paths: readonly string[]): Kubeconfig {
  const merged = emptyKubeconfig();
  for (const path of paths) {
    const config = readKubeconfig(files, path);
    if (!config) continue;
    makePathsAbsolute(config, parentOf(files.resolve(path)));
    merged['current-context'] ||= config['current-context'];
    addMissing(merged.clusters, config.clusters);
    addMissing(merged.contexts, config.contexts);
    addMissing(merged.users, config.users);
  }
  return merged;
}
