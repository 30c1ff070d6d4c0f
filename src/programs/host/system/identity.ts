import { dateParts } from '../../../base/dates.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { KERNEL_RELEASE } from '../../../machine/kernel.ts';
import { COMMAND_FOLDERS } from '../../../machine/packages/packages.ts';
import { OS_NAME } from '../../../machine/ubuntu.ts';
import { parseOptions } from '../../../shell/options.ts';
import { uptimeText } from '../format.ts';
import { fail, type HostCommand, isRoot, print } from '../host-command.ts';
import { readOptions } from '../options.ts';

const renaming = (): NotSimulated => new NotSimulated('renaming a machine', 'keep its name');

const hostname: HostCommand = {
  name: 'hostname',
  run(io, { machine }): number {
    const options = parseOptions(io.args, 'i|ip-address|I|all-ip-addresses f|fqdn s|short');
    if (options.operands.length > 0) throw renaming();
    return print(io, [options.has('i') ? machine.address : machine.hostname]);
  },
};

const hostnamectl: HostCommand = {
  name: 'hostnamectl',
  run(io, { machine }): number {
    const [verb = 'status', name] = io.args;
    if (name !== undefined) throw renaming();
    if (!['status', 'hostname', '--static'].includes(verb))
      throw new NotSimulated(`hostnamectl ${verb}`, 'there are status and hostname');
    if (verb !== 'status') return print(io, [machine.hostname]);
    const facts = {
      'Static hostname': machine.hostname,
      'Operating System': OS_NAME,
      Kernel: `Linux ${KERNEL_RELEASE}`,
      Architecture: 'x86-64',
    };
    return print(
      io,
      Object.entries(facts).map(([label, value]) => `${label.padStart(16)}: ${value}`),
    );
  },
};

const uname: HostCommand = {
  name: 'uname',
  run(io, { machine }): number {
    const options = parseOptions(
      io.args,
      'a|all s|kernel-name n|nodename r|kernel-release v|kernel-version m|machine o|operating-system',
    );
    const parts = {
      s: 'Linux',
      n: machine.hostname,
      r: KERNEL_RELEASE,
      v: '#85-Ubuntu SMP',
      m: 'x86_64',
      o: 'GNU/Linux',
    };
    const chosen = Object.entries(parts).flatMap(([letter, text]) =>
      options.has('a') || options.has(letter) ? text : [],
    );
    return print(io, [chosen.join(' ') || parts.s]);
  },
};

const uptime: HostCommand = {
  name: 'uptime',
  run(io, { machine }): number {
    readOptions(io, { simulated: '', lacking: 'p pretty s since' });
    return print(io, [
      ` ${dateParts(io.now()).clock} up ${uptimeText(Math.max(0, io.now() - machine.bootedAt))},  1 user`,
    ]);
  },
};

const reboot: HostCommand = {
  name: 'reboot',
  run(io, { machine }): number {
    if (!isRoot(io)) return fail(io, 'Call to Reboot failed: Interactive authentication required.');
    machine.reboot();
    io.err(`${machine.hostname} has restarted. A real machine would have closed this session.\n`);
    return 0;
  },
};

const shutdown: HostCommand = {
  name: 'shutdown',
  run(io, host): number | Promise<number> {
    if (io.args.join(' ') !== '-r now') throw new NotSimulated('switching a machine off', 'use reboot');
    return reboot.run(io, host);
  },
};

const whereis: HostCommand = {
  name: 'whereis',
  run(io): number {
    const { operands } = readOptions(io, { simulated: 'b', lacking: 'B m M s S f u l g' });
    const pathsOf = (name: string): string[] =>
      COMMAND_FOLDERS.map((folder) => `${folder}/${name}`).filter((path) => io.files.stat(path));
    return print(
      io,
      operands.map((name) => [`${name}:`, ...pathsOf(name)].join(' ')),
    );
  },
};

export const IDENTITY_COMMANDS = [hostname, hostnamectl, uname, uptime, reboot, shutdown, whereis];
