import { CONTAINERD_ENDPOINT } from '../../../kube/kubelet/service/settings.ts';
import { settingLines } from '../../../machine/config-files.ts';
import type { Files } from '../../../shell/files.ts';

export const CRICTL_CONFIG = '/etc/crictl.yaml';

export function readSettings(files: Files): Map<string, string> {
  const matches = settingLines(files, CRICTL_CONFIG).map((line) => /^([\w-]+):\s*["']?([^"']*)/.exec(line) ?? []);
  return new Map(matches.flatMap(([, name, value = '']) => (name ? [[name, value]] : [])));
}

/** Where crictl looks for the runtime when no flag or variable says. */
export function defaultEndpoint(files: Files): string {
  return readSettings(files).get('runtime-endpoint') || CONTAINERD_ENDPOINT;
}
