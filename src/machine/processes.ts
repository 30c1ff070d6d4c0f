export interface Listener {
  address: string;
  port: number;
}

export interface Process {
  pid: number;
  /** The program and its arguments. */
  command: readonly string[];
  startedAt: number;
  /** Root by default. */
  user?: string;
  memoryBytes?: number;
  listeners?: readonly Listener[];
  /** What `kill` does to it. */
  kill?(signal: 'TERM' | 'KILL'): void;
}

const FIRST_PID = 600;
const PID_STEP = 37;

/** What `ps`, `ss` and `free` show. Whoever runs something on the machine adds a source that lists it. */
export class Processes {
  readonly #sources = new Set<() => readonly Process[]>();
  #lastPid = FIRST_PID;

  addSource(source: () => readonly Process[]): void {
    this.#sources.add(source);
  }

  nextPid(): number {
    this.#lastPid += PID_STEP;
    return this.#lastPid;
  }

  list(): Process[] {
    return [...this.#sources].flatMap((source) => source()).sort((a, b) => a.pid - b.pid);
  }

  listeningOn(port: number): Process | undefined {
    return this.list().find(({ listeners }) => listeners?.some((listener) => listener.port === port));
  }
}
