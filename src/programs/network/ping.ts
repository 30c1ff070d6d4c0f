import { SECOND } from '../../base/clock.ts';
import { answersPing } from '../../kube/network/connect.ts';
import { resolve } from '../../kube/network/dns/resolve.ts';
import { UsageError } from '../../shell/options.ts';
import { countOf, isBusybox, journeyOf, type NetworkProgram, resolverText, waitOut } from './client.ts';
import { type Flags, getoptError, parseFlags } from './flags.ts';

const FLAGS: Flags = {
  simulated: 'c= W= w= q n 4',
  lacking: '6 a A b B C d D e f F h H i I l L m M N O p Q r R s S t T U v V help',
  unknown: getoptError,
};
/** Without `-c`, the real one goes on until Ctrl-C. */
const DEFAULT_COUNT = 4;
const TIMES = '0.100/0.100/0.100';

export const ping: NetworkProgram = async (io, context) => {
  const options = parseFlags('ping', io.args, FLAGS);
  const [host] = options.operands;
  if (!host) throw new UsageError('usage error: Destination address required');
  const busybox = isBusybox(io);
  const resolution = resolve(journeyOf(io, context), host);
  if (!resolution.addresses) {
    await waitOut(io, { failure: 'unknown-host', ...resolution });
    throw busybox ? new UsageError(`bad address '${host}'`) : new UsageError(`${host}: ${resolverText(resolution)}`, 2);
  }
  const [address] = resolution.addresses;
  const count = countOf(options.value('c') ?? options.value('w'), DEFAULT_COUNT) || DEFAULT_COUNT;
  io.out(
    busybox
      ? `PING ${host} (${address}): 56 data bytes\n`
      : `PING ${resolution.name} (${address}) 56(84) bytes of data.\n`,
  );
  let received = 0;
  for (let sent = 0; sent < count; sent++) {
    if (sent > 0) await io.sleep(SECOND);
    if (!answersPing(journeyOf(io, context), address)) continue;
    received++;
    const sequence = busybox ? `seq=${sent}` : `icmp_seq=${sent + 1}`;
    if (!options.has('q')) io.out(`64 bytes from ${address}: ${sequence} ttl=63 time=0.100 ms\n`);
  }
  const loss = Math.round((100 * (count - received)) / count);
  const tally = `${count} packets transmitted, ${received} ${busybox ? 'packets ' : ''}received, ${loss}% packet loss`;
  io.out(`\n--- ${host} ping statistics ---\n${tally}\n`);
  if (received > 0)
    io.out(busybox ? `round-trip min/avg/max = ${TIMES} ms\n` : `rtt min/avg/max/mdev = ${TIMES}/0.000 ms\n`);
  return received > 0 ? 0 : 1;
};
