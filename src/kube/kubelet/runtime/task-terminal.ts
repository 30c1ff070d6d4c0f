import type { Clock } from '../../../base/clock.ts';
import type { LineResult, Stream, Terminal } from '../../../shell/terminal.ts';
import type { Disk } from './disk.ts';
import type { Task } from './tasks.ts';

/** Two scripts that wake each other through a volume must let time pass in the end. */
const MOST_PAUSES_AT_ONE_INSTANT = 20;

export interface TaskStreams {
  write(text: string, stream: Stream): void;
  readLine?(task: Task): Promise<LineResult>;
}

/** The terminal of a script that nobody watches. A pause, as in `tail -f`, ends early when a volume changes. */
export function taskTerminal(task: Task, disk: Disk, clock: Clock, streams: TaskStreams): Terminal {
  let pausedAt = 0;
  let pauses = 0;
  return {
    interactive: false,
    write: streams.write,
    clear: () => {},
    readLine: async () => (await streams.readLine?.(task)) ?? { kind: 'end' },
    edit: async () => ({ kind: 'failed', reason: 'no terminal' }),
    page: async (text) => streams.write(text, 'stdout'),
    pause: (milliseconds) =>
      task.park<'continue'>((wake) => {
        pauses = pausedAt === clock.now() ? pauses + 1 : 0;
        pausedAt = clock.now();
        const resume = (): void => wake('continue');
        const stopWatching = pauses < MOST_PAUSES_AT_ONE_INSTANT ? disk.watchVolumes(resume) : undefined;
        const timer = clock.after(milliseconds, resume);
        return () => {
          stopWatching?.();
          timer.cancel();
        };
      }),
  };
}
