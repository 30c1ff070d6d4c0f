// What nslookup, dig and host share.
import { SECOND } from '../../../base/clock.ts';
import { parseIpv4 } from '../../../kube/apiserver/validation/addresses.ts';
import { type DnsRecord, reverseName } from '../../../kube/network/dns/records.ts';
import { type Lookup, type LookupOptions, lookUp, resolve } from '../../../kube/network/dns/resolve.ts';
import type { Journey } from '../../../kube/network/network.ts';
import { UsageError } from '../../../shell/options.ts';
import type { Invocation } from '../../../shell/program.ts';
import type { ProgramContext } from '../../context.ts';
import { journeyOf } from '../client.ts';

export const RECORD_TYPES = ['A', 'AAAA', 'ANY', 'CNAME', 'MX', 'NS', 'PTR', 'SOA', 'SRV', 'TXT'];
const RELATIONS = new Map([
  ['CNAME', 'canonical name'],
  ['PTR', 'name'],
  ['SRV', 'service'],
]);
const PATIENCE = 15 * SECOND;

export function recordType(word: string): string {
  if (!RECORD_TYPES.includes(word.toUpperCase())) throw new UsageError(`unknown query type: ${word}`);
  return word.toUpperCase();
}

/** A server may be given by name. */
export function serverAddress(journey: Journey, server: string | undefined): string | undefined {
  const address = server && resolve(journey, server).addresses?.[0];
  if (server && !address) throw new UsageError(`couldn't get address for '${server}': not found`);
  return address;
}

/** A server that stays silent is waited for. */
export async function ask(
  io: Invocation,
  context: ProgramContext,
  name: string,
  options: LookupOptions,
): Promise<Lookup> {
  const journey = journeyOf(io, context);
  const lookup = lookUp(journey, name, { ...options, server: serverAddress(journey, options.server) });
  if (lookup.failure === 'timeout') await io.sleep(PATIENCE);
  return lookup;
}

/** An address stands for the question about its name. */
export function askEitherWay(
  io: Invocation,
  context: ProgramContext,
  name: string,
  options: LookupOptions,
): Promise<Lookup> {
  const isAddress = parseIpv4(name) !== undefined;
  return isAddress
    ? ask(io, context, `${reverseName(name)}.`, { ...options, type: 'PTR' })
    : ask(io, context, name, options);
}

export function unreachableText({ server, failure }: Lookup): string {
  const cause = failure === 'timeout' ? 'timed out' : 'connection refused';
  return `${`;; communications error to ${server}#53: ${cause}\n`.repeat(3)};; no servers could be reached\n`;
}

export function nslookupLine({ name, type, value }: DnsRecord): string {
  const relation = RELATIONS.get(type);
  return relation ? `${name}\t${relation} = ${value}` : `Name:\t${name}\nAddress: ${value}`;
}
