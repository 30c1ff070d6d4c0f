import { machineAt } from '../../../machine/addresses.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { User } from '../../../shell/files.ts';
import { UsageError } from '../../../shell/options.ts';
import type { Host } from '../host-command.ts';
import { userOn } from './session.ts';

export const SSH_FAILED = 255;

export interface Remote {
  machine: Machine;
  user: User;
}

/** Logs in to `[user@]host`. Every user's key is trusted on every machine. */
export function reach(host: Host, destination: string, defaultUser: string, port = '22'): Remote {
  const at = destination.lastIndexOf('@');
  const name = destination.slice(at + 1);
  const login = at < 0 ? defaultUser : destination.slice(0, at);
  const refuse = (message: string): UsageError => new UsageError(message, SSH_FAILED);
  const machine = machineAt(host.machines, name, host.machine);
  if (!machine && /^[\d.]+$/.test(name)) throw refuse(`connect to host ${name} port ${port}: No route to host`);
  if (!machine) throw refuse(`Could not resolve hostname ${name}: Temporary failure in name resolution`);
  if (port !== '22' || !machine.processes.listeningOn(22)) {
    throw refuse(`connect to host ${name} port ${port}: Connection refused`);
  }
  const user = userOn(machine, login);
  if (!user) throw refuse(`${login}@${name}: Permission denied (publickey).`);
  return { machine, user };
}
