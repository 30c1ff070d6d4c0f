import { MINUTE } from '../../../base/clock.ts';
import type { EventReport } from '../../api/controller.ts';
import type { ObjectRef } from '../../api/objects.ts';

/** A real recorder lets a burst of events about one object through, then one every five minutes. */
const BURST = 25;
const REFILL = 5 * MINUTE;
/** From this many different messages for one reason on, they are combined, until there is a lull. */
const SIMILAR = 10;
const LULL = 10 * MINUTE;
/** In the newer API, repeats after the first are written only this often. */
const SERIES_REFRESH = 30 * MINUTE;

/** The event to make or to raise the count of. */
export interface Occurrence {
  ref: ObjectRef;
  count: number;
  message: string;
}

interface Series {
  ref: ObjectRef;
  count: number;
  writtenAt: number;
}

interface Note {
  component: string;
  report: EventReport;
  /** Of the object that it is about. */
  resourceVersion: string;
  now: number;
}

/** What has been reported about one object, by which repeats are counted, combined or dropped. */
export class EventHistory {
  readonly #series = new Map<string, Series>();
  readonly #similar = new Map<string, { messages: Set<string>; at: number }>();
  readonly #allowances = new Map<string, { left: number; at: number }>();

  /** Nothing where the report is to be dropped. */
  note({ component, report, resourceVersion, now }: Note, newRef: () => ObjectRef): Occurrence | undefined {
    const { type, reason, fieldPath, message, action } = report;
    const source = `${component}\n${type}`;
    const topic = `${source}\n${reason}\n${fieldPath}`;
    if (action) {
      // The newer API takes a report for a repeat, whatever it says, as long as the object is unchanged.
      const series = this.#count(`${topic}\n${resourceVersion}`, newRef);
      if (series.count > 2 && now - series.writtenAt < SERIES_REFRESH) return undefined;
      series.writtenAt = now;
      return { ...series, message };
    }
    const occurrence = this.#isCombined(topic, message, now)
      ? { ...this.#count(topic, newRef), message: `(combined from similar events): ${message}` }
      : { ...this.#count(`${topic}\n${message}`, newRef), message };
    return this.#allows(source, now) ? occurrence : undefined;
  }

  #count(signature: string, newRef: () => ObjectRef): Series {
    const series = this.#series.get(signature) ?? { ref: newRef(), count: 0, writtenAt: 0 };
    series.count++;
    this.#series.set(signature, series);
    return series;
  }

  #isCombined(topic: string, message: string, now: number): boolean {
    const earlier = this.#similar.get(topic);
    const messages = earlier && now - earlier.at <= LULL ? earlier.messages : new Set<string>();
    this.#similar.set(topic, { messages: messages.add(message), at: now });
    if (messages.size < SIMILAR) return false;
    const [oldest = ''] = messages;
    messages.delete(oldest);
    return true;
  }

  #allows(source: string, now: number): boolean {
    const { left, at } = this.#allowances.get(source) ?? { left: BURST, at: now };
    const available = Math.min(BURST, left + (now - at) / REFILL);
    this.#allowances.set(source, { left: available >= 1 ? available - 1 : available, at: now });
    return available >= 1;
  }
}
