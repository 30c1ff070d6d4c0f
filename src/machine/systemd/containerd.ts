import type { Files } from '../../shell/files.ts';
import { settingLines, splitSetting } from '../config-files.ts';
import type { Daemon } from './daemon.ts';

export const CONTAINERD_CONFIG = '/etc/containerd/config.toml';
/** While containerd runs, this file tells its clients what it offers. */
export const CONTAINERD_SOCKET = '/run/containerd/containerd.sock';
export const CRI_SERVICE = 'runtime.v1.RuntimeService';

/** What a running containerd took from its configuration when it started. */
export interface RuntimeStatus {
  servesCri: boolean;
  cgroupDriver: 'systemd' | 'cgroupfs';
}

/** Undefined unless containerd runs. */
export function runtimeStatusOf(files: Files): RuntimeStatus | undefined {
  if (files.stat(CONTAINERD_SOCKET)?.kind !== 'file') return undefined;
  const offers = files.read(CONTAINERD_SOCKET).split('\n');
  return { servesCri: offers.includes(CRI_SERVICE), cgroupDriver: offers.includes('systemd') ? 'systemd' : 'cgroupfs' };
}

const MEMORY_BYTES = 58 * 2 ** 20;
/** A table, a setting, or a part of a list that runs over several lines. */
const TOML_LINE = /^\[.*\]|^[\w"'.-]+\s*=\s*(["'[{]|[-\d]|true\b|false\b)|^["'\]}]/;

/** The settings that the installation guide speaks of. */
export const CONTAINERD_DEFAULTS = `version = 3
root = '/var/lib/containerd'
state = '/run/containerd'
disabled_plugins = []

[grpc]
  address = '${CONTAINERD_SOCKET}'

[plugins]
  [plugins.'io.containerd.cri.v1.images']
    snapshotter = 'overlayfs'

    [plugins.'io.containerd.cri.v1.images'.pinned_images]
      sandbox = 'registry.k8s.io/pause:3.10'

  [plugins.'io.containerd.cri.v1.runtime']
    [plugins.'io.containerd.cri.v1.runtime'.containerd]
      default_runtime_name = 'runc'

      [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.runc]
        runtime_type = 'io.containerd.runc.v2'

        [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.runc.options]
          SystemdCgroup = false

    [plugins.'io.containerd.cri.v1.runtime'.cni]
      bin_dirs = ['/opt/cni/bin']
      conf_dir = '/etc/cni/net.d'
`;

/** The defaults, with the values that the file gives to the same keys. */
export function configOnDisk(files: Files): string {
  const own = new Map(settingLines(files, CONTAINERD_CONFIG).map(splitSetting));
  return CONTAINERD_DEFAULTS.replace(/^( *(\w+) = )(.*)$/gm, (_, start, key, value) => start + (own.get(key) ?? value));
}

function problemIn(lines: readonly string[]): string | undefined {
  const wrong = lines.find((line) => !TOML_LINE.test(line));
  if (wrong !== undefined) return `toml: unexpected text: ${wrong}`;
  // Only a file without a version may call a plugin by its short name, such as "cri".
  if (!lines.some((line) => /^version\s*=\s*[2-9]/.test(line))) return undefined;
  const shortName = /^disabled_plugins.*?["']([\w-]+)["']/m.exec(lines.join('\n'))?.[1];
  return shortName && `invalid disabled plugin URI "${shortName}" expect io.containerd.x.vx`;
}

export const containerd: Daemon = (run) => {
  const lines = settingLines(run.files, CONTAINERD_CONFIG);
  const problem = problemIn(lines);
  if (problem !== undefined) {
    run.log(`containerd: failed to load TOML from ${CONTAINERD_CONFIG}: ${problem}`);
    run.exit(1);
    return;
  }
  const lacksCri = lines.some((line) => /^disabled_plugins.*\bcri\b/.test(line));
  const driver = lines.some((line) => /^SystemdCgroup\s*=\s*true\b/.test(line)) ? 'systemd' : 'cgroupfs';
  run.files.writeLazily(CONTAINERD_SOCKET, () => `${lacksCri ? '' : CRI_SERVICE}\n${driver}\n`, { mode: 0o660 });
  run.onEnd(() => run.files.remove(CONTAINERD_SOCKET));
  run.useMemory(MEMORY_BYTES);
  run.log(`level=info msg=serving... address=${CONTAINERD_SOCKET}`);
};
