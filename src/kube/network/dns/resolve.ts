import { parseIpv4 } from '../../apiserver/validation/addresses.ts';
import { type Failure, type Journey, note } from '../network.ts';
import type { ExplainedAnswer } from './core-dns.ts';
import { type Ask, reachNameServer } from './query.ts';
import { type Answer, answerFrom, bareName, hostsRecords, linesOfWords } from './records.ts';
import { resolverSettings, searchOrder } from './resolver-settings.ts';

export interface LookupOptions {
  type: string;
  /** In place of those in /etc/resolv.conf. */
  server?: string | undefined;
  port?: number | undefined;
  protocol?: string | undefined;
  /** False asks for the name only as it stands, as dig does. */
  search?: boolean;
  /** A second type, which shows only in the name server's log. */
  companion?: string;
}

export interface Reply extends ExplainedAnswer {
  name: string;
}

export type Lookup = { server: string } & (
  | { failure: Failure }
  | { failure?: undefined; replies: Reply[]; last: Reply }
);

export type Resolution =
  | { addresses: [string, ...string[]]; name: string; aliases?: string[] }
  /** `temporary` is for a name server that failed or could not be reached, and `silent` for one that was waited for. */
  | { addresses?: undefined; temporary: boolean; silent: boolean };

function askInTurn(ask: Ask, names: readonly string[], { type, companion }: LookupOptions): Reply[] {
  const replies: Reply[] = [];
  for (const name of names) {
    const reply = { ...ask({ name, type }, companion), name };
    replies.push(reply);
    if (reply.code === 'NOERROR') break;
  }
  return replies;
}

/** Asks the first name server that can be reached for each name of the search path, until one exists. */
export function lookUp(journey: Journey, name: string, options: LookupOptions): Lookup {
  const { port = 53, protocol = 'UDP', search = true } = options;
  const settings = resolverSettings(journey.origin.read('/etc/resolv.conf'));
  let outcome: Lookup = { server: '', failure: 'timeout' };
  for (const server of options.server ? [options.server] : settings.servers) {
    const ask = reachNameServer(journey, { address: server, port, protocol });
    if (typeof ask === 'string') {
      outcome = { server, failure: ask };
      continue;
    }
    const replies = askInTurn(ask, search ? searchOrder(name, settings) : [bareName(name)], options);
    const last = replies.at(-1);
    if (last) return { server, replies, last };
  }
  return outcome;
}

export function addressesIn({ records }: Answer): string[] {
  return records.filter(({ type }) => type === 'A').map(({ value }) => value);
}

function describeFailure(host: string, replies: readonly Reply[]): string {
  const alias = replies.at(-1)?.records.at(-1);
  if (alias) return `${host} is an alias for ${bareName(alias.value)}, which has no address.`;
  const reason = replies[0]?.reason;
  return `${host} does not resolve. Tried: ${replies.map(({ name, code }) => `${name} (${code})`).join(', ')}.${reason ? ` ${reason}` : ''}`;
}

/** Finds a host as the C library does: in /etc/hosts, then by DNS. */
export function resolve(journey: Journey, host: string): Resolution {
  if (parseIpv4(host) !== undefined) return { addresses: [host], name: host };
  const found = (name: string, answer: Answer, source: string): Resolution | undefined => {
    const [first, ...others] = addressesIn(answer);
    if (first === undefined) return undefined;
    note(journey, 'dns', true, `${source} gives ${[first, ...others].join(', ')} for ${name}.`);
    const aliases = answer.records.filter(({ type }) => type === 'CNAME').map((record) => record.name);
    return { addresses: [first, ...others], name, aliases };
  };
  const known = hostsRecords(linesOfWords(journey.origin.read('/etc/hosts')));
  const local = found(host, answerFrom(known, { name: bareName(host), type: 'A' }), '/etc/hosts');
  if (local) return local;
  // The way to the name server is of interest only where it fails.
  const detour: Journey = { ...journey, trace: [] };
  const lookup = lookUp(detour, host, { type: 'A', companion: 'AAAA' });
  if (lookup.failure) {
    const cause = detour.trace.findLast(({ passed }) => !passed)?.text ?? 'What listens there is no name server.';
    note(journey, 'dns', false, `The name server ${lookup.server} cannot be reached on port 53/UDP. ${cause}`);
    return { temporary: true, silent: lookup.failure === 'timeout' };
  }
  const { last, replies, server } = lookup;
  const resolved = found(last.records.at(-1)?.name ?? last.name, last, `The name server ${server}`);
  if (resolved) return resolved;
  note(journey, 'dns', false, describeFailure(host, replies));
  return { temporary: replies.some(({ code }) => code === 'SERVFAIL'), silent: false };
}
