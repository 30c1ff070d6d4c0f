import { NotSimulated } from '../../../base/not-simulated.ts';
import type { DnsRecord } from '../../../kube/network/dns/records.ts';
import { bareName } from '../../../kube/network/dns/records.ts';
import { addressesIn, type Lookup } from '../../../kube/network/dns/resolve.ts';
import { UsageError } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import type { ProgramContext } from '../../context.ts';
import { isBusybox, type NetworkProgram } from '../client.ts';
import { isListed } from '../flags.ts';
import { askEitherWay, recordLines, recordType, unreachableText } from './asking.ts';

const LACKING_FLAGS = '-help all class d2 debug domain fail ndots port recurse search stats vc version';
const RELATIONS = new Map([
  ['CNAME', 'canonical name'],
  ['PTR', 'name'],
  ['SRV', 'service'],
]);

function recordLine({ name, type, value }: DnsRecord): string {
  const relation = RELATIONS.get(type);
  return relation ? `${name}\t${relation} = ${value}` : `Name:\t${name}\nAddress: ${value}`;
}

/** BusyBox up to 1.28, which the Kubernetes documentation uses for this, shows each address with its name. */
async function printOldStyle(io: Invocation, context: ProgramContext, name: string, lookup: Lookup): Promise<number> {
  const { server } = lookup;
  const numbered = async (address: string, index: number): Promise<string> => {
    const reverse = lookup.failure ? lookup : await askEitherWay(io, context, address, { type: 'PTR', server });
    const known = reverse.failure ? undefined : reverse.last.records[0]?.value;
    return `Address ${index + 1}: ${address}${known ? ` ${bareName(known)}` : ''}\n`;
  };
  io.out(`Server:    ${server}\n${await numbered(server, 0)}\n`);
  const answer = lookup.failure ? undefined : lookup.last;
  const addresses = answer?.records[0]?.type === 'PTR' ? [name] : answer && addressesIn(answer);
  if (!addresses?.length) throw new UsageError(`can't resolve '${name}'`);
  io.out(`Name:      ${name}\n`);
  for (const [index, address] of addresses.entries()) io.out(await numbered(address, index));
  return 0;
}

function printLookup(io: Invocation, name: string, lookup: Lookup, busybox: boolean): number {
  if (lookup.failure) {
    io.out(busybox ? ';; connection timed out; no servers could be reached\n\n' : `${unreachableText(lookup)}\n`);
    return 1;
  }
  const { server, last, replies } = lookup;
  io.out(`Server:\t\t${server}\nAddress:\t${server}${busybox ? ':' : '#'}53\n\n`);
  if (last.code !== 'NOERROR') {
    // A failure on the search path says more than that the bare name does not exist.
    const failed = replies.find(({ code }) => code === 'SERVFAIL');
    const shown = failed?.name ?? (last.name.endsWith('.arpa') ? last.name : name);
    io.out(`** server can't find ${shown}: ${(failed ?? last).code}\n\n`);
    return 1;
  }
  if (!last.authoritative) io.out('Non-authoritative answer:\n');
  io.out(`${recordLines(last.records, recordLine) || `*** Can't find ${name}: No answer\n`}\n`);
  return 0;
}

export const nslookup: NetworkProgram = async (io, context) => {
  const [name, server] = io.args.filter((arg) => !arg.startsWith('-'));
  if (!name) throw new UsageError('usage: nslookup [-type=TYPE] NAME [SERVER]');
  let type = 'A';
  for (const [flag = '', value = ''] of io.args.filter((arg) => arg.startsWith('-')).map((arg) => arg.split('='))) {
    if (/^-(type|q|query|querytype)$/.test(flag)) type = recordType(value);
    else if (isListed(LACKING_FLAGS, flag.replace(/^-(no)?/, '')))
      throw new NotSimulated(`nslookup ${flag}`, 'there is -type');
    else if (!/^-(timeout|retry)$/.test(flag)) throw new UsageError(`invalid option '${flag}'`);
  }
  const lookup = await askEitherWay(io, context, name, { type, server });
  const container = context.place.kind === 'container' ? context.place.container : undefined;
  if (/busybox:1\.2[0-8]\b/.test(container?.spec.image ?? '')) return printOldStyle(io, context, name, lookup);
  return printLookup(io, name, lookup, isBusybox(io) && !container?.has('dig'));
};
