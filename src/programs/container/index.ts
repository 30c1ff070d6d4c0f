import { NotSimulated } from '../../base/not-simulated.ts';
import type { Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';
import { identityPrograms } from './identity.ts';
import { mountPrograms } from './mounts.ts';
import { packageManagers } from './packages.ts';
import { processPrograms } from './processes.ts';
import { socketPrograms } from './sockets.ts';

/** Tools that images have and the trainer lacks, by what to do in their place. */
const LACKING = {
  'use kubectl top': 'free',
  'use ip address': 'ifconfig',
  'use ping': 'traceroute',
  'capabilities and privileged have no effect here, so read them with kubectl get pod -o yaml':
    'capsh getpcaps nsenter',
  'use kubectl logs': 'redis-cli',
  'work on the node with kubectl debug under /host, or with ssh': 'chroot',
};

function lacking(name: string, nearest: string): Program {
  return {
    name,
    run(): never {
      throw new NotSimulated(`${name} in a container`, nearest);
    },
  };
}

/** What a container has beyond the shell's own tools. */
export function containerPrograms(context: ProgramContext): Program[] {
  if (context.place.kind !== 'container') return [];
  const { container } = context.place;
  return [
    ...Object.entries(LACKING).flatMap(([nearest, names]) => names.split(' ').map((name) => lacking(name, nearest))),
    ...processPrograms(container),
    ...identityPrograms(container, context),
    ...mountPrograms(container, context),
    ...socketPrograms(container, context),
    ...packageManagers(container),
  ];
}
