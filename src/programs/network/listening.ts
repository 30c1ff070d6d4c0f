import { SECOND } from '../../base/clock.ts';
import type { Server } from '../../kube/network/network.ts';
import type { Invocation } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';

/** Gives a way to stop listening, or undefined where the port is taken. */
export function listenAt({ place, agent }: ProgramContext, server: Server): (() => void) | undefined {
  return place.kind === 'container'
    ? place.container.listen(server)
    : agent.listenOnHost(place.machine.hostname, server);
}

/** Waits until the work is done or the program is ended, and then closes its ports. */
export async function serveUntil(
  io: Invocation,
  isDone: () => boolean,
  closers: readonly (() => void)[],
): Promise<void> {
  try {
    while (!isDone() && (await io.follow(SECOND)));
  } finally {
    for (const close of closers) close();
  }
}
