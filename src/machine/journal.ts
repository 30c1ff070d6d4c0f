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

interface Repetition {
  entryAt(time: number): Omit<JournalEntry, 'time'>;
  period: number;
  next: number;
}

const KEPT_ENTRIES = 5000;
/** Of the repeats that nobody has looked at, only so many of the latest are written out. */
const KEPT_REPEATS = 30;

export function journalLine({ time, source, text }: JournalEntry, hostname: string): string {
  const { month, day, clock } = dateParts(time);
  return `${month} ${day} ${clock} ${hostname} ${source}: ${text}`;
}

/** What systemd and its services have said, oldest first. */
export class Journal {
  readonly #clock: Clock;
  readonly #entries: JournalEntry[] = [];
  readonly #repetitions = new Set<Repetition>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  add(entry: Omit<JournalEntry, 'time'>): void {
    this.#catchUp();
    this.#append({ ...entry, time: this.#clock.now() });
  }

  /** Adds an entry now and after each period, without a timer, so an idle hour costs nothing. Returns a way to stop. */
  repeat(entryAt: Repetition['entryAt'], period: number): () => void {
    const now = this.#clock.now();
    const repetition = { entryAt, period, next: now + period };
    this.add(entryAt(now));
    this.#repetitions.add(repetition);
    return () => {
      this.#catchUp();
      this.#repetitions.delete(repetition);
    };
  }

  entries(unit?: string): JournalEntry[] {
    this.#catchUp();
    return this.#entries.filter((entry) => unit === undefined || entry.unit === unit);
  }

  #catchUp(): void {
    const now = this.#clock.now();
    const due: JournalEntry[] = [];
    for (const repetition of this.#repetitions) {
      const { entryAt, period } = repetition;
      repetition.next += period * Math.max(0, Math.floor((now - repetition.next) / period) - KEPT_REPEATS);
      for (; repetition.next <= now; repetition.next += period)
        due.push({ ...entryAt(repetition.next), time: repetition.next });
    }
    for (const entry of due.sort((a, b) => a.time - b.time)) this.#append(entry);
  }

  #append(entry: JournalEntry): void {
    if (this.#entries.push(entry) >= 2 * KEPT_ENTRIES) this.#entries.splice(0, KEPT_ENTRIES);
  }
}
