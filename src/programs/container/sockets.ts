import { unknownPorts } from '../../kube/api/listeners.ts';
import type { ContainerHandle } from '../../kube/api/node-agent.ts';
import type { Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';
import { type NetworkStack, STACK_TOOLS } from '../host/system/network.ts';

/** ss, netstat and ip, which see the network that all containers of the Pod share. */
export function socketPrograms(container: ContainerHandle, { agent }: ProgramContext): Program[] {
  const stack = (): NetworkStack => ({
    address: container.address,
    sockets: agent
      .listeners(container.pod())
      .filter(({ protocol, unknownImage }) => protocol === 'TCP' && !unknownImage)
      .map(({ port, loopbackOnly, program }) => ({
        local: `${loopbackOnly ? '127.0.0.1' : '*'}:${port}`,
        owner: { pid: 1, name: program },
      })),
  });
  return STACK_TOOLS.map(({ name, run }) => ({
    name,
    run(io): number | Promise<number> {
      const image = agent.listeners(container.pod()).find(({ unknownImage }) => unknownImage)?.unknownImage;
      if (image && name !== 'ip') io.err(`${unknownPorts(image).message}\n`);
      return run(io, stack());
    },
  }));
}
