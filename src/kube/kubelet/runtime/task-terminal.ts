import type { Clock } from '../../../base/clock.ts';
import type { LineResult, Stream, Terminal } from '../../../shell/terminal.ts';
import type { Disk } from './disk.ts';
import type { Task } from './tasks.ts';

/** Nothing but a change to a volume is worth waking for sooner than this. */
const QUIET_PAUSE = 60_000;

export interface TaskStreams {
  write(text: string, stream: Stream): void;
  readLine?(task: Task): Promise<LineResult>;
}

/** The terminal of a script that nobody watches. A pause, as in `tail -f`, lasts until a volume changes. */
export function taskTerminal(task: Task, disk: Disk, clock: Clock, streams: TaskStreams): Terminal {
  return {
    interactive: false,
    write: streams.write,
    clear: () => {},
    readLine: async () => (await streams.readLine?.(task)) ?? { kind: 'end' },
    edit: async () => ({ kind: 'failed', reason: 'no terminal' }),
    page: async (text) => streams.write(text, 'stdout'),
    pause: async (milliseconds) => {
      if (milliseconds === 0) return 'continue';
      return task.park<'continue'>((wake) => {
        const resume = (): void => wake('continue');
        const stopWatching = disk.watchVolumes(resume);
        const timer = clock.after(QUIET_PAUSE, resume);
        return () => {
          stopWatching();
          timer.cancel();
        };
      });
    },
  };
}
