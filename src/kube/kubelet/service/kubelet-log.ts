import { type Clock, SECOND } from '../../../base/clock.ts';
import { klog } from '../../../base/klog.ts';
import type { DaemonRun } from '../../../machine/systemd/daemon.ts';

/** A line of the kubelet's log: its level, the place in the source that klog names, and its text. */
export type LogLine = readonly [level: 'I' | 'W' | 'E', source: string, text: string];

const RETRY_PERIOD = 10 * SECOND;

/** What one run of the kubelet writes to the journal. */
export class KubeletLog {
  readonly #run: DaemonRun;
  readonly #clock: Clock;
  /** By topic, and then by text: a way to stop each line that is being repeated. */
  readonly #repeated = new Map<string, Map<string, () => void>>();

  constructor(run: DaemonRun, clock: Clock) {
    this.#run = run;
    this.#clock = clock;
  }

  write(...line: LogLine): void {
    for (const part of this.#format(line, this.#clock.now()).split('\n')) this.#run.log(part);
  }

  /** A kubelet tries again and again, so it goes on writing these lines until others on the topic replace them. */
  keepSaying(topic: string, lines: readonly LogLine[]): void {
    const before = this.#repeated.get(topic) ?? new Map<string, () => void>();
    const now = new Map<string, () => void>();
    for (const line of lines) {
      const [, , text] = line;
      const stop = now.get(text) ?? before.get(text);
      now.set(text, stop ?? this.#run.repeat((time) => this.#format(line, time), RETRY_PERIOD));
    }
    for (const [text, stop] of before) if (!now.has(text)) stop();
    this.#repeated.set(topic, now);
  }

  #format([level, source, text]: LogLine, time: number): string {
    return klog(level, time, this.#run.pid, source, text);
  }
}
