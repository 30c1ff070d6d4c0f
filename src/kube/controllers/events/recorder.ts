import type { Clock } from '../../../base/clock.ts';
import { microTimestampOf } from '../../../base/dates.ts';
import type { Client } from '../../api/client.ts';
import type { EventReport } from '../../api/controller.ts';
import { isApiError } from '../../api/errors.ts';
import type { Event } from '../../api/generated/types.ts';
import type { Draft, KubeObject, ObjectRef } from '../../api/objects.ts';
import type { ClusterView } from '../../api/view.ts';
import { EventHistory, type Occurrence } from './history.ts';

interface Sighting extends Occurrence {
  component: string;
  about: KubeObject;
  report: EventReport;
}

/** Turns what controllers report into Event objects. */
export class EventRecorder {
  readonly #client: Client;
  readonly #view: ClusterView;
  readonly #clock: Clock;
  readonly #histories = new Map<string, EventHistory>();
  #lastNanoseconds = 0n;

  constructor({ client, view, clock }: { client: Client; view: ClusterView; clock: Clock }) {
    this.#client = client;
    this.#view = view;
    this.#clock = clock;
    view.watch(({ type, object }) => {
      if (type === 'deleted') this.#histories.delete(object.metadata.uid);
    });
  }

  record(component: string, about: KubeObject, report: EventReport): void {
    const { uid, resourceVersion = '' } = about.metadata;
    const history = this.#histories.get(uid) ?? new EventHistory();
    this.#histories.set(uid, history);
    const newRef = (): ObjectRef => this.#newRef(about);
    const occurrence = history.note({ component, report, resourceVersion, now: this.#clock.now() }, newRef);
    if (!occurrence) return;
    const sighting = { ...occurrence, component, about, report };
    try {
      const existing = this.#view.get('events', occurrence.ref);
      if (existing) this.#repeat(existing, sighting);
      else this.#client.create('events', this.#draft(sighting));
    } catch (error) {
      // Events are best effort: a namespace that is being deleted refuses them.
      if (!isApiError(error)) throw error;
    }
  }

  /** The name ends in the time in nanoseconds, which is what keeps the events of one instant in order. */
  #newRef({ metadata: { namespace = 'default', name } }: KubeObject): ObjectRef {
    const now = BigInt(Math.floor(this.#clock.now())) * 1_000_000n;
    this.#lastNanoseconds = now > this.#lastNanoseconds ? now : this.#lastNanoseconds + 1n;
    return { namespace, name: `${name}.${this.#lastNanoseconds.toString(16)}` };
  }

  #microTime(): string {
    return microTimestampOf(this.#clock.now());
  }

  #repeat(event: Event, { count, message, report }: Sighting): void {
    const update = report.action
      ? { series: { count, lastObservedTime: this.#microTime() } }
      : { count, message, lastTimestamp: this.#clock.timestamp() };
    this.#client.modify('events', event, (copy) => Object.assign(copy, update));
  }

  #draft({ component, about, report, ref, count, message }: Sighting): Draft<Event> {
    const { apiVersion, kind } = about;
    const { namespace, name, uid, resourceVersion } = about.metadata;
    const { type, reason, fieldPath, host, action } = report;
    const now = this.#clock.timestamp();
    const origin = action
      ? { action, eventTime: this.#microTime(), reportingInstance: `${component}-${host ?? 'controlplane'}` }
      : { count, firstTimestamp: now, lastTimestamp: now, source: { component, host }, reportingInstance: host ?? '' };
    return {
      metadata: { ...ref },
      involvedObject: {
        apiVersion,
        kind,
        namespace,
        name,
        fieldPath,
        ...(report.byNameOnly ? {} : { uid, resourceVersion }),
      },
      type,
      reason,
      message,
      reportingComponent: component,
      ...origin,
    };
  }
}
