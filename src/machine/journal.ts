import type { Clock } from '../base/clock.ts';
import { dateParts } from '../base/dates.ts';

export type Priority = 'err' | 'warning' | 'info';

export interface JournalEntry {
  time: number;
  /** The service that it is about, without `.service`. */
  unit: string;
  /** Who wrote it: `kubelet[812]`. */
  source: string;
  priority: Priority;
  text: string;
}

const KEPT_ENTRIES = 5000;

export function journalLine({ time, source, text }: JournalEntry, hostname: string): string {
  const { month, day, clock } = dateParts(time);
  return `${month} ${day} ${clock} ${hostname} ${source}: ${text}`;
}

/** What systemd and its services have said, oldest first. */
export class Journal {
  readonly #clock: Clock;
  readonly #entries: JournalEntry[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  add(entry: Omit<JournalEntry, 'time'>): void {
    this.#entries.push({ ...entry, time: this.#clock.now() });
    if (this.#entries.length >= 2 * KEPT_ENTRIES) this.#entries.splice(0, KEPT_ENTRIES);
  }

  entries(unit?: string): JournalEntry[] {
    return this.#entries.filter((entry) => unit === undefined || entry.unit === unit);
  }
}
