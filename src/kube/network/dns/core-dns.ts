// CoreDNS's plugins, in the order in which it calls them, whatever their order in the Corefile.
import { maxBy } from 'es-toolkit';
import type { Journey } from '../network.ts';
import { clusterAnswer } from './cluster-zone.ts';
import { type Corefile, type Directive, directivesNamed, servedZones } from './corefile.ts';
import { upstreamOf } from './plugins.ts';
import { type Answer, answerFrom, bareName, hostsRecords, isInZone, linesOfWords, type Question } from './records.ts';
import { resolverSettings } from './resolver-settings.ts';
import { rewrittenName } from './rewrite.ts';

export interface NameServer {
  /** Starts at CoreDNS's own Pod. */
  journey: Journey;
  corefile: Corefile;
  port: number;
  /** The resource that it has not yet been allowed to list. */
  unsynced: string | undefined;
  /** Undefined where the other server does not answer. */
  forward(upstream: { address: string; port: number }, question: Question): Answer | undefined;
}

/** An answer, and for one that failed, the reason where it lies with the server. */
export interface ExplainedAnswer extends Answer {
  reason?: string;
  /** The same, as the `errors` plugin logs it. */
  error?: string;
}

type Plugin = (server: NameServer, block: Directive, question: Question) => ExplainedAnswer | undefined;

const MOST_ALIASES = 8;

function failure(reason: string, error?: string): ExplainedAnswer {
  return { code: 'SERVFAIL', records: [], reason, error };
}

function zoneFor(zones: readonly string[], block: Directive, name: string): string | undefined {
  const own = zones.length > 0 ? zones : servedZones(block).map(({ zone }) => zone);
  return own.find((zone) => isInZone(name, zone));
}

function fallsThrough(plugin: Directive, name: string): boolean {
  return directivesNamed(plugin, 'fallthrough').some(
    ({ args }) => args.length === 0 || args.some((zone) => isInZone(name, zone)),
  );
}

const hosts: Plugin = ({ journey }, block, question) => {
  const [plugin] = directivesNamed(block, 'hosts');
  if (!plugin || zoneFor(plugin.args.slice(1), block, question.name) === undefined) return undefined;
  const inline = plugin.block.filter(({ name }) => /^[\d:]/.test(name)).map(({ name, args }) => [name, ...args]);
  const file = linesOfWords(journey.origin.read(plugin.args[0] ?? '/etc/hosts'));
  const answer = answerFrom(hostsRecords([...inline, ...file]), question);
  if (answer.code === 'NOERROR') return { ...answer, authoritative: true };
  if (fallsThrough(plugin, question.name) || question.type === 'PTR') return undefined;
  return failure('The hosts plugin has no fallthrough, so it takes every name.');
};

const kubernetes: Plugin = ({ journey: { network }, unsynced }, block, question) => {
  const [plugin] = directivesNamed(block, 'kubernetes');
  const zone = plugin && zoneFor(plugin.args, block, question.name);
  if (!plugin || zone === undefined) return undefined;
  if (unsynced) return failure(`CoreDNS's ServiceAccount may not list ${unsynced}.`);
  const domain = zone.endsWith('.arpa') ? (plugin.args.find((each) => !each.endsWith('.arpa')) ?? '') : zone;
  const answer = clusterAnswer(network.view, plugin, bareName(domain), question);
  return answer.code === 'NXDOMAIN' && fallsThrough(plugin, question.name) ? undefined : answer;
};

const forward: Plugin = (server, block, question) => {
  const covers = (zone: string): boolean => isInZone(question.name, zone);
  const plugin = directivesNamed(block, 'forward').find(
    (each) => covers(each.args[0] ?? '') && !directivesNamed(each, 'except').some(({ args }) => args.some(covers)),
  );
  if (!plugin) return undefined;
  const targets = plugin.args
    .slice(1)
    .flatMap((target) =>
      target.startsWith('/') ? resolverSettings(server.journey.origin.read(target)).servers : target,
    );
  for (const target of targets) {
    const answer = server.forward(upstreamOf(target), question);
    if (answer)
      return {
        ...answer,
        authoritative: false,
        reason: `CoreDNS does not serve that zone itself, and forwarded it to ${target}.`,
      };
  }
  const { address, port } = upstreamOf(targets.at(-1) ?? '');
  const error = `read udp ${server.journey.origin.address}:40153->${address}:${port}: i/o timeout`;
  return failure(`CoreDNS forwards it to ${targets.join(' and ')}, and gets no answer.`, error);
};

function blockFor({ corefile, port }: NameServer, name: string): Directive | undefined {
  const serving = corefile
    .flatMap((block) => servedZones(block).map((served) => ({ ...served, block })))
    .filter((served) => served.port === port && isInZone(name, served.zone));
  return maxBy(serving, ({ zone }) => bareName(zone).length)?.block;
}

function answerOnce(server: NameServer, asked: Question): ExplainedAnswer {
  const block = blockFor(server, asked.name);
  if (!block) return { code: 'REFUSED', records: [], reason: 'No server block of the Corefile is for that zone.' };
  const question = { ...asked, name: rewrittenName(directivesNamed(block, 'rewrite'), asked.name) };
  for (const plugin of [hosts, kubernetes, forward]) {
    const answer = plugin(server, block, question);
    if (!answer) continue;
    const records = answer.records.map((record) =>
      record.name === question.name ? { ...record, name: asked.name } : record,
    );
    return { ...answer, records };
  }
  return failure('No plugin of the Corefile answers for that name.', 'plugin/kubernetes: no next plugin found');
}

/** An alias is followed, so that its target's records come with it. */
export function coreDnsAnswer(server: NameServer, question: Question, aliases = 0): ExplainedAnswer {
  const answer = answerOnce(server, question);
  const last = answer.records.at(-1);
  if (last?.type !== 'CNAME' || question.type === 'CNAME' || aliases >= MOST_ALIASES) return answer;
  const target = coreDnsAnswer(server, { ...question, name: bareName(last.value) }, aliases + 1);
  if (question.type === 'AAAA' && target.authoritative && target.records.length === 0)
    return { ...answer, records: [] };
  return { ...answer, records: [...answer.records, ...target.records] };
}

/** Whether the server block that takes a name has a plugin. */
export function usesPluginFor(server: NameServer, name: string, plugin: string): boolean {
  const block = blockFor(server, name);
  return block !== undefined && directivesNamed(block, plugin).length > 0;
}
