import { IPTABLES_COMMANDS } from '../network/iptables/iptables.ts';
import { APT_COMMANDS } from './apt/apt.ts';
import { dpkg, dpkgQuery } from './apt/dpkg.ts';
import { gpg } from './apt/gpg.ts';
import { crictl } from './crictl/crictl.ts';
import type { HostCommand } from './host-command.ts';
import { scp } from './login/scp.ts';
import { ssh } from './login/ssh.ts';
import { su, sudo } from './login/sudo.ts';
import { ABSENT_COMMANDS } from './system/absent.ts';
import { DAEMON_COMMANDS } from './system/daemons.ts';
import { IDENTITY_COMMANDS } from './system/identity.ts';
import { KERNEL_COMMANDS } from './system/kernel.ts';
import { NETWORK_COMMANDS } from './system/network.ts';
import { PROCESS_COMMANDS } from './system/processes.ts';
import { RESOURCE_COMMANDS } from './system/resources.ts';
import { journalctl } from './systemd/journalctl.ts';
import { service, systemctl } from './systemd/systemctl.ts';

export const HOST_COMMANDS: readonly HostCommand[] = [
  ...ABSENT_COMMANDS,
  ssh,
  scp,
  sudo,
  su,
  systemctl,
  service,
  journalctl,
  crictl,
  dpkg,
  dpkgQuery,
  gpg,
  ...APT_COMMANDS,
  ...DAEMON_COMMANDS,
  ...IDENTITY_COMMANDS,
  ...IPTABLES_COMMANDS,
  ...KERNEL_COMMANDS,
  ...NETWORK_COMMANDS,
  ...PROCESS_COMMANDS,
  ...RESOURCE_COMMANDS,
];
