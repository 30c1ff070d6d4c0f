import type { Program } from '../../shell/program.ts';
import type { Host, HostCommand } from './host-command.ts';
import { scp } from './login/scp.ts';
import { ssh } from './login/ssh.ts';
import { su, sudo } from './login/sudo.ts';
import { journalctl } from './systemd/journalctl.ts';
import { service, systemctl } from './systemd/systemctl.ts';

const COMMANDS: readonly HostCommand[] = [ssh, scp, sudo, su, systemctl, service, journalctl];

export function hostPrograms(host: Host): Program[] {
  return COMMANDS.map(({ name, run, complete }) => ({
    name,
    run: (invocation) => run(invocation, host),
    complete: (request) => complete?.(request, host),
  }));
}
