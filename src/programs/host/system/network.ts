import { NotSimulated } from '../../../base/not-simulated.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { Options } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import { columns } from '../format.ts';
import { fail, type HostCommand, isRoot, print } from '../host-command.ts';
import { readOptions } from '../options.ts';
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

const SOCKET_OPTIONS = {
  simulated: 't|tcp u|udp l|listening a|all n|numeric p|processes|program 4|ipv4 H|no-header',
  lacking: `r resolve route o options timers e extended extend m memory T i info interfaces s summary statistics b E Z z N 6
    ipv6 0 M S d w raw x unix f family K kill O oneline A query D F filter V v W g c continuous`,
};
const PORT_NAMES = new Map([
  ['22', 'ssh'],
  ['53', 'domain'],
  ['80', 'http'],
  ['443', 'https'],
]);

function portFilter(name: string, words: readonly string[]): (socket: Socket) => boolean {
  const filter = words.join(' ').replace(/[()]/g, '').trim();
  const port = /^(?:sport *(?:==?|eq)? *:?|src *:)(\d+)$/.exec(filter)?.[1];
  if (filter && !port) throw new NotSimulated(`${name} ${filter}`, 'use sport = :PORT, or grep');
  return ({ local }) => !port || local.endsWith(`:${port}`);
}

/** Only TCP ports that listen are simulated. */
function socketsOf(io: Invocation, options: Options, { sockets }: NetworkStack): Socket[] {
  if (!options.has('l') && !options.has('a'))
    throw new NotSimulated(`open connections in ${io.name}`, `list the ports that listen, with ${io.name} -ltnp`);
  if (options.has('u') && !options.has('t'))
    throw new NotSimulated(`UDP ports in ${io.name}`, `list the TCP ports, with ${io.name} -ltnp`);
  return sockets.filter(portFilter(io.name, options.operands)).map(({ local, owner }) => ({
    local: options.has('n') ? local : local.replace(/\d+$/, (port) => PORT_NAMES.get(port) ?? port),
    owner: options.has('p') && isRoot(io) ? owner : undefined,
  }));
}

const ss: StackTool = {
  name: 'ss',
  run(io, stack): number {
    const options = readOptions(io, SOCKET_OPTIONS);
    const rows = socketsOf(io, options, stack).map(({ local, owner }) => [
      'tcp',
      'LISTEN',
      0,
      4096,
      local,
      `${/^(\*|\[::\])/.exec(local)?.[0] ?? '0.0.0.0'}:*`,
      owner ? `users:(("${owner.name}",pid=${owner.pid},fd=3))` : '',
    ]);
    const heading = ['Netid', 'State', 'Recv-Q', 'Send-Q', 'Local Address:Port', 'Peer Address:Port', 'Process'];
    // The first column is there only where more than one protocol could show.
    const from = options.has('t') && !options.has('u') ? 1 : 0;
    const table = (options.has('H') ? rows : [heading, ...rows]).map((row) => row.slice(from));
    return print(io, columns(table, 'llllrr'.slice(from)));
  },
};

const netstat: StackTool = {
  name: 'netstat',
  run(io, stack): number {
    const rows = socketsOf(io, readOptions(io, SOCKET_OPTIONS), stack).map(({ local, owner }) => [
      'tcp',
      0,
      0,
      local.replace('*', '0.0.0.0').replace('[::]', '::'),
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
    const hasOtherOption = io.args.some((arg) => /^-(?!(4|br\w*|c|color)$)/.test(arg));
    const isAction =
      /^(add|del\w*|set|flush|get|change|replace|help|up)$/.test(device ?? '') || (is('route') && device);
    if (extra || hasOtherOption || isAction || !['address', 'link', 'route'].some(is))
      throw new NotSimulated(`ip ${io.args.join(' ')}`, 'look with ip address, ip link or ip route');
    const network = stack.address.replace(/\d+$/, '');
    const local = `${network}0/24 dev eth0 proto kernel scope link src ${stack.address}`;
    if (is('route'))
      return print(io, [`default via ${network}1 dev eth0`, ...(rest.includes('default') ? [] : [local])]);
    const lines = interfacesOf(stack).flatMap(({ name, flags, link, cidr }, index) => {
      if (device && device !== name) return [];
      if (io.args.some((arg) => arg.startsWith('-br')))
        return `${name.padEnd(16)} ${flags.split(' ').at(-1)?.padEnd(14)} ${cidr}`;
      const address = is('address') ? [`    inet ${cidr} scope ${index === 0 ? 'host' : 'global'} ${name}`] : [];
      const hardware = io.args.includes('-4') && is('address') ? [] : [`    link/${link}`];
      return [`${index + 1}: ${name}: ${flags}`, ...hardware, ...address];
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
