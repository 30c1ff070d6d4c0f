import { type Clock, MINUTE } from '../../base/clock.ts';
import type { Client } from '../api/client.ts';
import type { EventReport } from '../api/controller.ts';
import { isApiError } from '../api/errors.ts';
import type { Event } from '../api/generated/types.ts';
import type { Draft, KubeObject, ObjectRef } from '../api/objects.ts';
import type { ClusterView } from '../api/view.ts';

/** A real recorder lets a burst of events about one object through, then one every five minutes. */
const BURST = 25;
const REFILL = 5 * MINUTE;

interface Series {
  ref: ObjectRef;
  count: number;
}

interface History {
  /** The event that each distinct report made, so that a repeat can raise its count. */
  series: Map<string, Series>;
  allowances: Map<string, { left: number; at: number }>;
}

/** Turns what controllers report into Event objects. */
export class EventRecorder {
  readonly #client: Client;
  readonly #view: ClusterView;
  readonly #clock: Clock;
  readonly #histories = new Map<string, History>();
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
    const history = this.#historyOf(about);
    const signature = [component, report.type, report.reason, report.fieldPath, report.message].join('\n');
    const series = history.series.get(signature) ?? { ref: this.#newRef(about), count: 0 };
    series.count++;
    history.series.set(signature, series);
    if (!this.#allows(history, `${component}\n${report.type}`)) return;
    try {
      const existing = this.#view.get('events', series.ref);
      if (existing) this.#repeat(existing, series);
      else this.#client.create('events', this.#draft(component, about, report, series));
    } catch (error) {
      // Events are best effort: a namespace that is being deleted refuses them.
      if (!isApiError(error)) throw error;
    }
  }

  #historyOf({ metadata: { uid } }: KubeObject): History {
    const history = this.#histories.get(uid) ?? { series: new Map(), allowances: new Map() };
    this.#histories.set(uid, history);
    return history;
  }

  #allows({ allowances }: History, source: string): boolean {
    const now = this.#clock.now();
    const { left, at } = allowances.get(source) ?? { left: BURST, at: now };
    const available = Math.min(BURST, left + (now - at) / REFILL);
    allowances.set(source, { left: available >= 1 ? available - 1 : available, at: now });
    return available >= 1;
  }

  /** The name ends in the time in nanoseconds, which is what keeps the events of one instant in order. */
  #newRef({ metadata: { namespace = 'default', name } }: KubeObject): ObjectRef {
    const now = BigInt(Math.floor(this.#clock.now())) * 1_000_000n;
    this.#lastNanoseconds = now > this.#lastNanoseconds ? now : this.#lastNanoseconds + 1n;
    return { namespace, name: `${name}.${this.#lastNanoseconds.toString(16)}` };
  }

  #repeat(event: Event, { count }: Series): void {
    this.#client.modify('events', event, (copy) => {
      copy.count = count;
      copy.lastTimestamp = this.#clock.timestamp();
    });
  }

  #draft(component: string, about: KubeObject, report: EventReport, { ref, count }: Series): Draft<Event> {
    const { namespace, name, uid, resourceVersion } = about.metadata;
    const { type, reason, message, fieldPath, host } = report;
    const now = this.#clock.timestamp();
    return {
      metadata: { ...ref },
      involvedObject: {
        apiVersion: about.apiVersion,
        kind: about.kind,
        namespace,
        name,
        uid,
        resourceVersion,
        fieldPath,
      },
      type,
      reason,
      message,
      count,
      firstTimestamp: now,
      lastTimestamp: now,
      source: { component, host },
      reportingComponent: component,
      reportingInstance: host ?? '',
    };
  }
}
