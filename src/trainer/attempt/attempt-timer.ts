import { SECOND } from '../../base/clock.ts';
import { counted } from '../../base/text.ts';
import type { AttemptRecord } from '../history/records.ts';
import type { Platform } from '../platform.ts';
import type { TimerReading } from './live-attempt.ts';

const WARNING_MINUTES = { practice: [], drill: [1], exam: [30, 15, 5] };
const WARNING_SECONDS = 30;

/** Counts real time into an attempt and its current task. Neither `sleep` nor the system clock can move it. */
export class AttemptTimer {
  readonly #record: AttemptRecord;
  readonly #platform: Platform;
  #since: number | undefined;

  constructor(record: AttemptRecord, platform: Platform) {
    this.#record = record;
    this.#platform = platform;
  }

  start(): void {
    this.#since = this.#platform.elapsed();
  }

  stop(): void {
    this.read();
    this.#since = undefined;
  }

  /** Brings the record up to date. */
  read(): TimerReading {
    const record = this.#record;
    const task = record.tasks[record.current];
    const limit = record.limitSeconds;
    if (this.#since !== undefined && task) {
      const now = this.#platform.elapsed();
      const seconds = Math.min(record.seconds + (now - this.#since) / SECOND, limit ?? Number.POSITIVE_INFINITY);
      task.seconds += seconds - record.seconds;
      record.seconds = seconds;
      this.#since = now;
    }
    const secondsLeft = limit === undefined ? undefined : limit - record.seconds;
    return { seconds: record.seconds, taskSeconds: task?.seconds ?? 0, secondsLeft };
  }

  hasRunOut(): boolean {
    return this.read().secondsLeft === 0;
  }

  /** Each warning is shown for a while after its mark is passed. */
  warning(): string | undefined {
    const { mode, seconds, limitSeconds = 0 } = this.#record;
    const mark = WARNING_MINUTES[mode].find((minutes) => {
      const dueAt = limitSeconds - minutes * 60;
      return dueAt > 0 && seconds >= dueAt && seconds < dueAt + WARNING_SECONDS;
    });
    return mark === undefined ? undefined : `${counted(mark, 'minute')} left.`;
  }
}
