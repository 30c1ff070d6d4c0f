// Where a container is.
import { NotSimulated } from '../../base/not-simulated.ts';
import type { ContainerHandle } from '../../kube/api/node-agent.ts';
import { parseOptions } from '../../shell/options.ts';
import type { Invocation, Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';

function printing(name: string, line: (invocation: Invocation) => string): Program {
  return {
    name,
    run(invocation): number {
      invocation.out(`${line(invocation)}\n`);
      return 0;
    },
  };
}

export function identityPrograms(container: ContainerHandle, { view }: ProgramContext): Program[] {
  const hostname = ({ args, files }: Invocation): string => {
    const options = parseOptions(args, 'i|ip-address I f|fqdn s|short');
    if (options.has('i') || options.has('I')) return container.address;
    const qualified =
      options.has('f') &&
      files
        .read('/etc/hosts')
        .split(/\s/)
        .find((word) => word.startsWith(`${container.hostname}.`));
    return qualified || container.hostname;
  };
  const uname = ({ args }: Invocation): string => {
    const kernel = view.get('nodes', { name: container.pod().spec.nodeName ?? '' })?.status.nodeInfo?.kernelVersion;
    const facts = { s: 'Linux', n: container.hostname, r: kernel, m: 'x86_64', o: 'GNU/Linux' };
    const options = parseOptions(args, 'a|all s n r m o');
    const asked = Object.entries(facts).filter(([letter]) => options.has('a') || options.has(letter));
    return asked.map(([, fact]) => fact).join(' ') || facts.s;
  };
  const ifconfig = ({ args }: Invocation): string => {
    if (args.some((arg) => arg !== 'eth0' && arg !== '-a'))
      throw new NotSimulated(`ifconfig ${args.join(' ')}`, 'use ip address');
    const indent = ' '.repeat(10);
    return `eth0      Link encap:Ethernet\n${indent}inet addr:${container.address}  Mask:255.255.255.0\n${indent}UP BROADCAST RUNNING MULTICAST  MTU:1500  Metric:1\n`;
  };
  return [printing('ifconfig', ifconfig), printing('hostname', hostname), printing('uname', uname)];
}
