import type { Program } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';
import { BUSYBOX_APPLETS } from './busybox.ts';
import { healthChecks } from './health-checks.ts';
import { identityPrograms } from './identity.ts';
import { mountPrograms } from './mounts.ts';
import { packageManagers } from './packages.ts';
import { processPrograms } from './processes.ts';
import { socketPrograms } from './sockets.ts';

/** What a container has beyond the shell's own tools. */
export function containerPrograms(context: ProgramContext): Program[] {
  if (context.place.kind !== 'container') return [];
  const { container } = context.place;
  return [
    ...(container.isBusybox ? BUSYBOX_APPLETS : []),
    ...healthChecks(context),
    ...processPrograms(container),
    ...identityPrograms(container, context),
    ...mountPrograms(container, context),
    ...socketPrograms(container, context),
    ...packageManagers(container),
  ];
}
