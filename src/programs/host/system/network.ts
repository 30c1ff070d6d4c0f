import { NotSimulated } from '../../../base/not-simulated.ts';
import type { Machine } from '../../../machine/machine.ts';
import { parseOptions } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import { columns } from '../format.ts';
import { fail, type HostCommand, isRoot, print } from '../host-command.ts';
import { nameOf } from './processes.ts';

interface Socket {
  local: string;
  /** Only root learns who listens. */
  owner?: { pid: number; name: string };
}

/** The address and open ports of a machine or a Pod. */
export interface NetworkStack {
  address: string;
  sockets: Socket[];
}

interface StackTool {
  name: string;
  run(io: Invocation, stack: NetworkStack): number;
}

/** Only TCP ports that listen are simulated, so nothing shows without -l or -a. */
function socketsOf(io: Invocation, { sockets }: NetworkStack): Socket[] {
  const options = parseOptions(io.args, 't|tcp u|udp l|listening a|all n|numeric p|processes|program 4');
  if (!(options.has('l') || options.has('a')) || (options.has('u') && !options.has('t'))) return [];
  return options.has('p') && isRoot(io) ? sockets : sockets.map(({ local }) => ({ local }));
}

const ss: StackTool = {
  name: 'ss',
  run(io, stack): number {
    const rows = socketsOf(io, stack).map(({ local, owner }) => [
      'LISTEN',
      0,
      4096,
      local,
      '*:*',
      owner ? `users:(("${owner.name}",pid=${owner.pid},fd=3))` : '',
    ]);
    return print(
      io,
      columns([['State', 'Recv-Q', 'Send-Q', 'Local Address:Port', 'Peer Address:Port', 'Process'], ...rows], 'lllrr'),
    );
  },
};

const netstat: StackTool = {
  name: 'netstat',
  run(io, stack): number {
    const rows = socketsOf(io, stack).map(({ local, owner }) => [
      'tcp',
      0,
      0,
      local.replace('*', '0.0.0.0'),
      '0.0.0.0:*',
      'LISTEN',
      owner ? `${owner.pid}/${owner.name}` : '-',
    ]);
    const heading = ['Proto', 'Recv-Q', 'Send-Q', 'Local Address', 'Foreign Address', 'State', 'PID/Program name'];
    return print(io, ['Active Internet connections (only servers)', ...columns([heading, ...rows], 'lrr', '  ')]);
  },
};

function interfacesOf({ address }: NetworkStack): { name: string; flags: string; link: string; cidr: string }[] {
  const hardware = address.split('.').map((part) => Number(part).toString(16).padStart(2, '0'));
  return [
    {
      name: 'lo',
      flags: '<LOOPBACK,UP,LOWER_UP> mtu 65536 state UNKNOWN',
      link: 'loopback 00:00:00:00:00:00',
      cidr: '127.0.0.1/8',
    },
    {
      name: 'eth0',
      flags: '<BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1500 state UP',
      link: `ether 02:42:${hardware.join(':')}`,
      cidr: `${address}/24`,
    },
  ];
}

const ip: StackTool = {
  name: 'ip',
  run(io, stack): number {
    const [object = '', ...rest] = io.args.filter((arg) => !arg.startsWith('-'));
    const [device, extra] = rest.filter((word) => !/^(s|sh|show|list|ls|dev|default)$/.test(word));
    const is = (name: string): boolean => object !== '' && name.startsWith(object);
    if (extra || !['address', 'link', 'route'].some(is))
      throw new NotSimulated(`ip ${io.args.join(' ')}`, 'look with ip address, ip link or ip route');
    const network = stack.address.replace(/\d+$/, '');
    if (is('route'))
      return print(io, [
        `default via ${network}1 dev eth0`,
        `${network}0/24 dev eth0 proto kernel scope link src ${stack.address}`,
      ]);
    const lines = interfacesOf(stack).flatMap(({ name, flags, link, cidr }, index) => {
      if (device && device !== name) return [];
      if (io.args.some((arg) => arg.startsWith('-br')))
        return `${name.padEnd(16)} ${flags.split(' ').at(-1)?.padEnd(14)} ${cidr}`;
      const address = is('address') ? [`    inet ${cidr} scope ${index === 0 ? 'host' : 'global'} ${name}`] : [];
      return [`${index + 1}: ${name}: ${flags}`, `    link/${link}`, ...address];
    });
    return lines.length > 0 ? print(io, lines) : fail(io, `Device "${device}" does not exist.`);
  },
};

function stackOf(machine: Machine): NetworkStack {
  const sockets = machine.processes.list().flatMap((process) => {
    const owner = { pid: process.pid, name: nameOf(process) };
    return (process.listeners ?? []).map(({ address, port }) => ({ local: `${address}:${port}`, owner }));
  });
  return { address: machine.address, sockets };
}

export const STACK_TOOLS = [ss, netstat, ip];

export const NETWORK_COMMANDS = STACK_TOOLS.map(
  ({ name, run }): HostCommand => ({ name, run: (io, { machine }) => run(io, stackOf(machine)) }),
);
