import { NotSimulated } from '../../../base/not-simulated.ts';
import { installedRelease } from '../../../machine/packages/binaries.ts';
import { type HostCommand, print } from '../host-command.ts';

/** The settings that the installation guide speaks of. */
const CONTAINERD_DEFAULTS = `version = 3
root = '/var/lib/containerd'
state = '/run/containerd'
disabled_plugins = []

[grpc]
  address = '/run/containerd/containerd.sock'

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
      conf_dir = '/etc/cni/net.d'`;

const byHand = (name: string): NotSimulated =>
  new NotSimulated(`running ${name} by hand`, `use systemctl start ${name}, then journalctl -u ${name}`);

const containerd: HostCommand = {
  name: 'containerd',
  run(io, { machine }): number {
    const line = io.args.join(' ');
    if (line === 'config default') return print(io, [CONTAINERD_DEFAULTS]);
    if (line !== '--version' && line !== '-v') throw byHand('containerd');
    return print(io, [
      `containerd github.com/containerd/containerd/v2 ${installedRelease(machine.files, 'containerd')}`,
    ]);
  },
};

const kubelet: HostCommand = {
  name: 'kubelet',
  run(io, { machine }): number {
    if (io.args[0] !== '--version') throw byHand('kubelet');
    return print(io, [`Kubernetes ${installedRelease(machine.files, 'kubelet')}`]);
  },
};

export const DAEMON_COMMANDS = [containerd, kubelet];
