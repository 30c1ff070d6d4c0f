import type { Files } from '../shell/files.ts';
import { listIfFolder } from './config-files.ts';

export const CNI_FOLDER = '/etc/cni/net.d';
/** What the container runtime reports until a network plugin has put its file there. */
export const NO_PLUGIN = {
  message: 'Network plugin returns error: cni plugin not initialized',
  reason: 'NetworkPluginNotReady',
};

export function hasNetworkPlugin(files: Files): boolean {
  const names = listIfFolder(files, CNI_FOLDER) ?? [];
  return names.some((name) => /\.(conf|conflist|json)$/.test(name));
}
