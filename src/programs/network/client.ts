// What the network programs share.
import { SECOND } from '../../base/clock.ts';
import { unknownPorts } from '../../kube/api/listeners.ts';
import type { DialFailure } from '../../kube/network/dial.ts';
import {
  type Failure,
  type Journey,
  type Network,
  networkOf,
  type Origin,
  startJourney,
} from '../../kube/network/network.ts';
import { machineOrigin, podOrigin } from '../../kube/network/peers.ts';
import { UsageError } from '../../shell/options.ts';
import type { Invocation } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';

/** How long Linux repeats an unanswered SYN, and how long a resolver waits for a silent name server. */
const CONNECT_PATIENCE = 130 * SECOND;
const RESOLVER_PATIENCE = 10 * SECOND;

export const ERRNO_TEXTS: Record<Failure, string> = {
  refused: 'Connection refused',
  timeout: 'Connection timed out',
  unreachable: 'No route to host',
};

export type NetworkProgram = (io: Invocation, context: ProgramContext) => number | Promise<number>;

function originOf({ files }: Invocation, { place }: ProgramContext, network: Network): Origin {
  if (place.kind === 'machine') return machineOrigin(place.machine);
  // A container runs before its kubelet has reported the Pod's address.
  return { ...podOrigin(network, place.container.pod(), files), address: place.container.address };
}

export function journeyOf(io: Invocation, context: ProgramContext): Journey {
  const network = networkOf(context, (count) => (count > 1 ? context.random.below(count) : 0));
  const onConnect: Journey['onConnect'] = ({ unknownImage }, choices) => {
    if (unknownImage) throw unknownPorts(unknownImage);
    if (context.place.kind !== 'container') return;
    context.place.container.noteConnection(() => choices().flatMap(({ effort }) => effort ?? []));
  };
  return { ...startJourney(network, originOf(io, context, network)), isObserved: true, onConnect };
}

/** Alpine's tools are BusyBox's too. They take other flags, and word their errors in their own way. */
export function isBusybox({ files }: Pick<Invocation, 'files'>): boolean {
  return !files.stat('/etc/os-release') || files.read('/etc/os-release').includes('alpine');
}

/** Reads a flag's seconds as milliseconds. Zero sets no limit. */
export function limitOf(seconds: string | undefined): number {
  const value = Number(seconds?.replace(/s$/, '') ?? 0);
  if (!(value >= 0)) throw new UsageError(`invalid number '${seconds}'`);
  return value * SECOND || Number.POSITIVE_INFINITY;
}

export function countOf(text: string | undefined, otherwise: number): number {
  if (text !== undefined && !/^\d+$/.test(text)) throw new UsageError(`invalid number '${text}'`);
  return text === undefined ? otherwise : Number(text);
}

export function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) >= 2 ** 16) throw new UsageError(`bad port '${text}'`);
  return Number(text);
}

/** Takes as long as the failure really would, up to a limit. Gives the time taken. */
export async function waitOut(io: Invocation, outcome: DialFailure, limit = Number.POSITIVE_INFINITY): Promise<number> {
  const resolving = outcome.failure === 'unknown-host' && outcome.silent ? RESOLVER_PATIENCE : 0;
  const time = Math.min(outcome.failure === 'timeout' ? CONNECT_PATIENCE : resolving, limit);
  if (time > 0) await io.sleep(time);
  return time;
}

export function resolverText({ temporary }: { temporary: boolean }): string {
  return temporary ? 'Temporary failure in name resolution' : 'Name or service not known';
}
