import { timestampOf } from '../../../base/clock.ts';
import { getKey } from '../../../base/json.ts';
import { unknownPorts } from '../../api/listeners.ts';
import type { HttpResponse } from '../../api/node-agent.ts';
import { controllerOf } from '../../api/objects.ts';
import { textResponse } from '../../network/network.ts';
import type { ServedPort, Server } from '../images/image.ts';
import { type Daemon, flagValue, type Process, type Started } from './daemon.ts';
import { versionOf } from './http.ts';

function portsOf({ ports = [], portFlag }: Server, { args }: Process): ServedPort[] {
  const moved = Number(portFlag && flagValue(args, portFlag));
  return ports.map((served, index) => (index === 0 && moved ? { ...served, port: moved } : served));
}

/** Nothing tells which ports it listens on: a `containerPort` is only a note. */
function listenAsUnknown({ spec, pod, listen }: Process, program: string): void {
  if (pod.spec.hostNetwork) return;
  const unknownImage = spec.image ?? '';
  const respond = (): HttpResponse => textResponse(`${unknownPorts(unknownImage).message}\n`);
  listen({ program, port: 0, protocol: 'TCP', respond, steady: true, unknownImage });
}

function fill(template: string, process: Process): string {
  return template
    .replace('{time}', timestampOf(process.now()))
    .replace('{hostname}', process.hostname)
    .replace('{tag}', versionOf(process, '1.0'));
}

/** Runs a server from its description in the catalogue. */
export function serverDaemon(server: Server): Daemon {
  return {
    names: [server.program],
    start(process): Started {
      const { needs, program } = server;
      const isSet = (name: string): boolean =>
        Boolean(getKey(process.env, name) || getKey(process.env, `${name}_FILE`));
      if (needs && !needs.anyOf.some(isSet)) {
        process.print(needs.message, 'stderr');
        return 1;
      }
      // An unknown image that a Job runs is taken to be a batch program.
      if (process.image.unknown && controllerOf(process.pod)?.kind === 'Job') return 0;
      if (process.image.unknown) listenAsUnknown(process, program);
      for (const { port, protocol = 'TCP', answer } of portsOf(server, process)) {
        const respond = (): HttpResponse | undefined =>
          answer === undefined ? undefined : textResponse(fill(answer, process));
        // A second copy of a component on the host's network would be set up with ports of its own.
        if (process.listen({ program, port, protocol, respond, steady: true }) || process.pod.spec.hostNetwork)
          continue;
        process.print(`${program}: cannot listen on port ${port}: Address already in use`, 'stderr');
        return 1;
      }
      for (const line of server.log ?? []) process.print(fill(line, process));
      return 'running';
    },
  };
}
