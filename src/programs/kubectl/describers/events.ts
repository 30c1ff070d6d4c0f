import { compareText } from '../../../base/text.ts';
import type { Event } from '../../../kube/api/generated/types.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import { MIRROR_ANNOTATION } from '../../../kube/api/pods.ts';
import { ageOf } from '../printers/columns/column.ts';
import { type DescribeContext, type Lines, listRelated, sectionOrNone, table } from './layout.ts';

/** kubectl draws four dashes under `Age` too. */
const SHORTEST_RULE = 4;

/** Such as `5s`, or `5s (x3 over 2m)` for one that has repeated. */
function eventInterval({ eventTime, firstTimestamp, lastTimestamp, series, count = 0 }: Event, now: number): string {
  const first = ageOf(eventTime ?? firstTimestamp, now);
  if (series) return `${ageOf(series.lastObservedTime, now)} (x${series.count} over ${first})`;
  return count > 1 ? `${ageOf(lastTimestamp, now)} (x${count} over ${first})` : first;
}

function eventMessage({ message = '', involvedObject: { fieldPath } }: Event, { release }: DescribeContext): string {
  return fieldPath && release.has('describeEventsNameContainer') ? `${fieldPath}: ${message.trim()}` : message.trim();
}

function eventsAbout({ kind, metadata }: KubeObject, context: DescribeContext): Event[] {
  // A kubelet knows its node by name, and a static Pod by the hash of its manifest.
  const uids = [metadata.uid, metadata.name, metadata.annotations?.[MIRROR_ANNOTATION] ?? metadata.uid];
  return (listRelated(context, 'events', metadata.namespace) ?? []).filter(
    ({ involvedObject }) =>
      involvedObject.name === metadata.name && involvedObject.kind === kind && uids.includes(involvedObject.uid ?? ''),
  );
}

export function eventsSection(object: KubeObject, context: DescribeContext): Lines {
  if (!context.showEvents) return [];
  const rows = eventsAbout(object, context)
    .sort((a, b) => compareText(a.lastTimestamp ?? '', b.lastTimestamp ?? ''))
    .map((event) => [
      event.type,
      event.reason,
      eventInterval(event, context.now),
      event.source?.component || event.reportingComponent,
      eventMessage(event, context),
    ]);
  return sectionOrNone('Events', table(['Type', 'Reason', 'Age', 'From', 'Message'], rows, SHORTEST_RULE));
}
