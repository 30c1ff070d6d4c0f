// BusyBox's nslookup, which was rewritten after 1.28 and has surprised people since.
import { SECOND } from '../../../base/clock.ts';
import { parseIpv4 } from '../../../kube/apiserver/validation/addresses.ts';
import { bareName, type DnsRecord, reverseName } from '../../../kube/network/dns/records.ts';
import { addressesIn, lookUp, type Reply } from '../../../kube/network/dns/resolve.ts';
import { resolverSettings } from '../../../kube/network/dns/resolver-settings.ts';
import { joinLines } from '../../../shell/bytes.ts';
import { UsageError } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import type { ProgramContext } from '../../context.ts';
import { journeyOf } from '../client.ts';
import { askEitherWay, nslookupLine, serverAddress } from './asking.ts';

const PATIENCE = 5 * SECOND;

export interface Inquiry {
  name: string;
  type: string | undefined;
  server: string | undefined;
}

/** Up to 1.28 it asks the C library, which follows the search path, and shows each address with its name. */
export async function oldNslookup(
  io: Invocation,
  context: ProgramContext,
  { name, ...inquiry }: Inquiry,
): Promise<number> {
  const lookup = await askEitherWay(io, context, name, { type: 'A', companion: 'AAAA', server: inquiry.server });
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

/** A name without a dot is tried in every search domain, also after a hit. One with a dot is tried in none. */
function questionsOf({ name, type }: Inquiry, search: readonly string[]): { name: string; type: string }[] {
  if (parseIpv4(name) !== undefined) return [{ name: reverseName(name), type: 'PTR' }];
  const names = name.includes('.') || search.length === 0 ? [name] : search.map((domain) => `${name}.${domain}`);
  return (type ? [type] : ['A', 'AAAA']).flatMap((each) => names.map((asked) => ({ name: asked, type: each })));
}

function replyText({ name, code, records, authoritative }: Reply): string {
  if (code !== 'NOERROR') return `** server can't find ${name}: ${code}\n\n`;
  const line = (record: DnsRecord): string => nslookupLine(record).replace(/\.$/, '');
  return `${authoritative ? '' : 'Non-authoritative answer:\n'}${joinLines(records.map(line))}\n`;
}

/** Any failed question makes the status 1, even where another was answered. */
export async function newNslookup(io: Invocation, context: ProgramContext, inquiry: Inquiry): Promise<number> {
  const journey = journeyOf(io, context);
  const server = serverAddress(journey, inquiry.server);
  const { search } = resolverSettings(journey.origin.read('/etc/resolv.conf'));
  let status = 0;
  for (const [index, { name, type }] of questionsOf(inquiry, search).entries()) {
    const lookup = lookUp(journey, name, { type, server, search: false });
    if (lookup.failure) {
      if (lookup.failure === 'refused') io.err(`nslookup: write to '${lookup.server}': Connection refused\n`);
      await io.sleep(PATIENCE);
      io.out(';; connection timed out; no servers could be reached\n\n');
      return 1;
    }
    if (index === 0) io.out(`Server:\t\t${inquiry.server ?? lookup.server}\nAddress:\t${lookup.server}:53\n\n`);
    io.out(replyText(lookup.last));
    if (lookup.last.code !== 'NOERROR') status = 1;
  }
  return status;
}
