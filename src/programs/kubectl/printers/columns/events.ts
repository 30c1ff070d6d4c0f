import type { Event, EventsEvent } from '../../../../kube/api/generated/types.ts';
import { ageOf, type Column, column, wide } from './column.ts';

/** An event of either API, with the field names of both. */
type AnyEvent = Partial<Event> & Partial<Omit<EventsEvent, keyof Event>>;

function firstSeen(event: AnyEvent): string | undefined {
  return event.firstTimestamp ?? event.deprecatedFirstTimestamp ?? event.eventTime;
}

function lastSeen(event: AnyEvent): string | undefined {
  return event.series?.lastObservedTime ?? event.lastTimestamp ?? event.deprecatedLastTimestamp ?? firstSeen(event);
}

function objectText(event: AnyEvent): string {
  const { kind = '', name } = event.involvedObject ?? event.regarding ?? {};
  return name ? `${kind.toLowerCase()}/${name}` : kind.toLowerCase();
}

function sourceText(event: AnyEvent): string {
  const source = event.source ?? event.deprecatedSource;
  const component = source?.component || event.reportingComponent || event.reportingController;
  return [component, source?.host || event.reportingInstance].filter(Boolean).join(', ');
}

export const eventColumns: Column<AnyEvent>[] = [
  column('LAST SEEN', (event, now) => ageOf(lastSeen(event), now)),
  column('TYPE', ({ type }) => type),
  column('REASON', ({ reason }) => reason),
  column('OBJECT', objectText),
  wide('SUBOBJECT', (event) => (event.involvedObject ?? event.regarding)?.fieldPath),
  wide('SOURCE', sourceText),
  column('MESSAGE', (event) => (event.message ?? event.note)?.trim()),
  wide('FIRST SEEN', (event, now) => ageOf(firstSeen(event), now)),
  wide('COUNT', (event) => event.series?.count ?? (event.count || event.deprecatedCount || 1)),
  wide('NAME', ({ metadata }) => metadata?.name),
];
