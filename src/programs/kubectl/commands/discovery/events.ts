import { SECOND } from '../../../../base/clock.ts';
import { alignTabs, KUBECTL_TAB_STOPS } from '../../../../base/table.ts';
import type { Event } from '../../../../kube/api/generated/types.ts';
import { apiVersionOf } from '../../../../kube/api/resource-types.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { KubectlError } from '../../errors.ts';
import { ALL_NAMESPACES_FLAGS, CHUNK_FLAGS, PRINT_FLAGS } from '../../flags.ts';
import { printerFor } from '../../output.ts';
import { ageOf } from '../../printers/columns/column.ts';
import { parseArguments } from '../../resources/arguments.ts';
import { mappedType } from '../../resources/type-names.ts';
import { defineCommand, type Session } from '../../session.ts';

const FLAGS = {
  ...PRINT_FLAGS,
  ...ALL_NAMESPACES_FLAGS,
  ...CHUNK_FLAGS,
  for: flag.string('Only the events about this TYPE/NAME.'),
  types: flag.stringSlice('Only the events of these types.', { values: ['Normal', 'Warning'] }),
  watch: flag.bool('Go on printing events as they happen.', { short: 'w' }),
  noHeaders: flag.bool('Leave out the line of headings.'),
};

type EventFlags = FlagValues<typeof FLAGS>;

function lastSeen({ series, lastTimestamp, eventTime }: Event): string {
  return series?.lastObservedTime ?? lastTimestamp ?? eventTime ?? '';
}

function interval(event: Event, now: number): string {
  const first = ageOf(event.eventTime ?? event.firstTimestamp ?? undefined, now);
  const count = event.series?.count ?? event.count ?? 1;
  return count > 1 ? `${ageOf(lastSeen(event), now)} (x${count} over ${first})` : first;
}

function fieldSelectorFor(session: Session, subject: string): string | undefined {
  if (!subject) return undefined;
  const named = parseArguments([subject]);
  const [pair] = named.form === 'pairs' ? named.pairs : [];
  if (!pair) throw new KubectlError('--for must be in resource/name form');
  const type = mappedType(session.types, pair.type);
  return `involvedObject.kind=${type.kind},involvedObject.apiVersion=${apiVersionOf(type)},involvedObject.name=${pair.name}`;
}

/** It prints the headings once, and keeps its columns from call to call. */
function tablePrinter(
  session: Session,
  { allNamespaces, noHeaders }: EventFlags,
): (events: readonly Event[]) => string {
  const stops = { ...KUBECTL_TAB_STOPS, rememberedWidths: [] };
  const headings = noHeaders ? [] : [['NAMESPACE', 'LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE']];
  return (events) => {
    const rows = events.map((event) => {
      const { metadata, type, reason, involvedObject, message = '' } = event;
      const subject = `${involvedObject.kind}/${involvedObject.name}`;
      return [metadata.namespace, interval(event, session.io.now()), type, reason, subject, message.trim()];
    });
    const lines = [...headings.splice(0), ...rows].map((cells) => `${cells.slice(allNamespaces ? 0 : 1).join('\t')}\n`);
    return alignTabs(lines.join(''), stops);
  };
}

function eventPrinter(session: Session, flags: EventFlags): (events: readonly Event[]) => string {
  if (!flags.output && !flags.template) return tablePrinter(session, flags);
  // kubectl's printer of names takes a typed list for nothing that it can print.
  if (flags.output === 'name' && !flags.watch) return () => '';
  const print = printerFor(session, flags, { typed: true });
  return (items) =>
    flags.watch ? items.map(print).join('') : print({ kind: 'EventList', apiVersion: 'v1', metadata: {}, items });
}

export const events = defineCommand({
  name: 'events',
  summary: 'List what has happened lately, the newest last',
  usage: '[--for TYPE/NAME] [--types=Normal,Warning] [--watch]',
  examples: [
    ['See what happened to one Pod', 'kubectl events --for pod/web'],
    ['See the warnings of the whole cluster', 'kubectl events -A --types=Warning'],
  ],
  flags: FLAGS,
  async run(session, { flags }): Promise<void> {
    const fieldSelector = fieldSelectorFor(session, flags.for);
    const print = eventPrinter(session, flags);
    const types = flags.types.map((type) => type.toLowerCase());
    if (types.some((type) => type !== 'normal' && type !== 'warning'))
      throw new KubectlError('valid --types are Normal or Warning');
    const namespace = flags.allNamespaces ? undefined : session.namespace;
    // A stored object is never changed in place, so an event that is counted again comes as a new one.
    const printed = new WeakSet<Event>();
    do {
      const fresh = session.client
        .list('events', namespace, { fieldSelector })
        .filter(
          (event) => !printed.has(event) && (types.length === 0 || types.includes(event.type?.toLowerCase() ?? '')),
        )
        .sort((a, b) => Date.parse(lastSeen(a)) - Date.parse(lastSeen(b)));
      for (const event of fresh) printed.add(event);
      if (fresh.length > 0) session.io.out(print(fresh));
      else if (!flags.watch) session.io.err(`No events found${namespace ? ` in ${namespace} namespace` : ''}.\n`);
    } while (flags.watch && (await session.io.follow(SECOND)));
  },
});
