import type { OpenConnection } from '../../kube/network/connect.ts';
import { type Dialled, dial } from '../../kube/network/dial.ts';
import { exchange } from '../../kube/network/http.ts';
import type { Journey, Server } from '../../kube/network/network.ts';
import { type Options, UsageError } from '../../shell/options.ts';
import type { Invocation } from '../../shell/program.ts';
import type { ProgramContext } from '../context.ts';
import {
  ERRNO_TEXTS,
  isBusybox,
  journeyOf,
  limitOf,
  type NetworkProgram,
  portNumber,
  resolverText,
  waitOut,
} from './client.ts';
import { type Flags, getoptError, parseFlags } from './flags.ts';
import { parseRequest, parseResponse, requestHead, responseHead, wireText } from './http/messages.ts';
import { listenAt, serveUntil } from './listening.ts';

const MOST_SCANNED_PORTS = 1024;
const BUSYBOX_FLAGS: Flags = { simulated: 'z v w= l k p= u n s=', lacking: 'b e i o help', unknown: getoptError };
const OPENBSD_FLAGS: Flags = {
  simulated: `${BUSYBOX_FLAGS.simulated} N q= 4`,
  lacking: '6 b C d D F h i I m M O P r S t T U V W x X Z',
  unknown: getoptError,
};
const TELNET_FLAGS: Flags = { simulated: '4', lacking: '6 8 a b c d e E K l L n r S help', unknown: getoptError };

function pipedInput({ stdin }: Invocation): Promise<string> | string {
  return stdin.isTerminal ? '' : stdin.read();
}

/** Sends what is piped in, and prints what comes back. */
async function converse(io: Invocation, journey: Journey, connection: OpenConnection): Promise<void> {
  const text = await pipedInput(io);
  const request = parseRequest(text);
  const response = request && !connection.server.receive && exchange(journey, connection, request);
  io.out(
    response ? wireText(responseHead(response, io.now()), response.body) : (connection.server.receive?.(text) ?? ''),
  );
}

async function listen(
  io: Invocation,
  context: ProgramContext,
  options: Options,
  protocol: Server['protocol'],
): Promise<number> {
  const port = portNumber(options.value('p') ?? options.operands.at(-1) ?? '');
  const reply = await pipedInput(io);
  let isDone = false;
  const receive = (text: string): string => {
    io.out(text);
    isDone = !options.has('k') && options.values('l').length < 2;
    return reply;
  };
  const respond: Server['respond'] = (request) =>
    parseResponse(request.unobserved ? reply : receive(wireText(requestHead(request), request.body)));
  const loopbackOnly = [options.value('s'), ...options.operands].some(
    (word) => word === '127.0.0.1' || word === 'localhost',
  );
  const close = listenAt(context, { program: 'nc', port, protocol, loopbackOnly, respond, receive });
  if (!close) throw new UsageError('bind: Address already in use');
  await serveUntil(io, () => isDone, [close]);
  return 0;
}

function portsIn(text: string): number[] {
  const [first = 0, last = first] = text.split('-').map(portNumber);
  return Array.from({ length: Math.min(last - first + 1, MOST_SCANNED_PORTS) }, (_, index) => first + index);
}

function verdictOf(io: Invocation, host: string, port: number, protocol: string, outcome: Dialled): string {
  const [busybox, transport] = [isBusybox(io), protocol.toLowerCase()];
  if (outcome.failure === 'unknown-host') {
    return busybox
      ? `nc: bad address '${host}'`
      : `nc: getaddrinfo for host "${host}" port ${port}: ${resolverText(outcome)}`;
  }
  const { address, failure } = outcome;
  if (busybox)
    return failure ? `nc: ${host} (${address}:${port}): ${ERRNO_TEXTS[failure]}` : `${host} (${address}:${port}) open`;
  const place = host === address ? host : `${host} (${address})`;
  if (!failure) return `Connection to ${place} ${port} port [${transport}/*] succeeded!`;
  const how = failure === 'timeout' ? 'timed out: Operation now in progress' : `failed: ${ERRNO_TEXTS[failure]}`;
  return `nc: connect to ${place} port ${port} (${transport}) ${how}`;
}

export const nc: NetworkProgram = async (io, context) => {
  const options = parseFlags('nc', io.args, isBusybox(io) ? BUSYBOX_FLAGS : OPENBSD_FLAGS);
  const protocol = options.has('u') ? 'UDP' : 'TCP';
  if (options.has('l')) return listen(io, context, options, protocol);
  const [host, ...ports] = options.operands;
  if (!host || ports.length === 0) throw new UsageError('usage: nc [-uvz] [-w SECONDS] HOST PORT, or nc -l -p PORT');
  let status = 1;
  for (const port of ports.flatMap(portsIn)) {
    const journey = journeyOf(io, context);
    const outcome = dial(journey, host, port, protocol);
    // Nothing tells a sender that its datagram was dropped.
    const shown: Dialled | undefined = protocol === 'UDP' && outcome.failure === 'timeout' ? undefined : outcome;
    if (shown?.failure) await waitOut(io, shown, limitOf(options.value('w')));
    else status = 0;
    if (shown && (options.has('v') || shown.failure === 'unknown-host'))
      io.err(`${verdictOf(io, host, port, protocol, shown)}\n`);
    if (!outcome.failure && !options.has('z')) await converse(io, journey, outcome.connection);
  }
  return status;
};

/** It connects, sends what is piped in, and leaves. */
export const telnet: NetworkProgram = async (io, context) => {
  const [host, port = '23'] = parseFlags('telnet', io.args, TELNET_FLAGS).operands;
  if (!host) throw new UsageError('usage: telnet HOST [PORT]');
  const journey = journeyOf(io, context);
  const outcome = dial(journey, host, portNumber(port));
  if (outcome.failure) await waitOut(io, outcome);
  const busybox = isBusybox(io);
  if (outcome.failure === 'unknown-host') {
    throw new UsageError(
      busybox ? `bad address '${host}'` : `could not resolve ${host}/${port}: ${resolverText(outcome)}`,
    );
  }
  if (!busybox) io.out(`Trying ${outcome.address}...\n`);
  if (outcome.failure) {
    const attempt = busybox ? `can't connect to remote host (${outcome.address})` : 'Unable to connect to remote host';
    throw new UsageError(`${attempt}: ${ERRNO_TEXTS[outcome.failure]}`);
  }
  io.out(busybox ? `Connected to ${host}\n` : `Connected to ${host}.\nEscape character is '^]'.\n`);
  await converse(io, journey, outcome.connection);
  return 0;
};
