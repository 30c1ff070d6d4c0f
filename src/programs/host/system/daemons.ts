import { NotSimulated } from '../../../base/not-simulated.ts';
import { asksForHelp, flagHelp } from '../../../kube/kubelet/service/flags.ts';
import { installedRelease } from '../../../machine/packages/binaries.ts';
import { CONTAINERD_DEFAULTS, configOnDisk } from '../../../machine/systemd/containerd.ts';
import { type HostCommand, print } from '../host-command.ts';

const byHand = (name: string): NotSimulated =>
  new NotSimulated(`running ${name} by hand`, `use systemctl start ${name}, then journalctl -u ${name}`);

const containerd: HostCommand = {
  name: 'containerd',
  run(io, { machine }): number {
    const line = io.args.join(' ');
    if (line === 'config default') return print(io, [CONTAINERD_DEFAULTS.trimEnd()]);
    if (line === 'config dump') return print(io, [configOnDisk(machine.files).trimEnd()]);
    if (line !== '--version' && line !== '-v') throw byHand('containerd');
    return print(io, [
      `containerd github.com/containerd/containerd/v2 ${installedRelease(machine.files, 'containerd')}`,
    ]);
  },
};

const kubelet: HostCommand = {
  name: 'kubelet',
  run(io, { machine }): number {
    if (asksForHelp(io.args)) return print(io, [flagHelp('kubelet')]);
    if (io.args[0] !== '--version') throw byHand('kubelet');
    return print(io, [`Kubernetes ${installedRelease(machine.files, 'kubelet')}`]);
  },
};

export const DAEMON_COMMANDS = [containerd, kubelet];
