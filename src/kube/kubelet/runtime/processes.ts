import { NotSimulated } from '../../../base/not-simulated.ts';
import { KILLED } from '../../../shell/exit-statuses.ts';
import { FileError, type User } from '../../../shell/files.ts';
import type { Invocation, Program } from '../../../shell/program.ts';
import type { Stream } from '../../../shell/terminal.ts';
import type { Listener } from '../../api/node-agent.ts';
import { startJourney } from '../../network/network.ts';
import { podPeer } from '../../network/peers.ts';
import type { Daemon, Process, Started } from '../daemons/daemon.ts';
import { serverDaemon } from '../daemons/server.ts';
import { hasTool } from '../images/programs.ts';
import type { Surroundings } from '../surroundings.ts';
import { programName } from './command-line.ts';
import type { Launch, UnnumberedProcess } from './launch.ts';
import type { Load } from './load.ts';
import type { Task } from './tasks.ts';

const WAIT_STEP = 1000;
/** Processor time, in milliseconds, for a page that is served as it is. */
const LIGHT_REQUEST = 0.2;

export interface Caller {
  argv: readonly string[];
  env: Readonly<Record<string, string>>;
  user: User;
  cwd: string;
  write(text: string, stream: Stream): void;
  /** Called when a daemon that was left running ends by itself. */
  onExit(status: number): void;
}

interface Running {
  daemon: Daemon;
  caller: Caller;
  listeners: Listener[];
  releases: (() => void)[];
}

/** The daemons of one container. */
export class Processes {
  readonly #surroundings: Surroundings;
  readonly #launch: Launch;
  readonly #load: Load;
  readonly #onOutOfMemory: () => void;
  readonly #daemons: Daemon[];
  readonly #running = new Set<Running>();
  readonly #installed = new Set<string>();

  constructor(surroundings: Surroundings, launch: Launch, load: Load, onOutOfMemory: () => void) {
    this.#surroundings = surroundings;
    this.#launch = launch;
    this.#load = load;
    this.#onOutOfMemory = onOutOfMemory;
    const { server } = launch.image;
    // A program of an unknown image may be anything, whatever its name.
    const known = launch.image.unknown ? [] : surroundings.daemons;
    this.#daemons = server ? [...known, serverDaemon(server)] : [...known];
  }

  /** An image's default program is in it whatever its base lacks, and any program may be in an unknown image. */
  isInstalled(name: string): boolean {
    const { image } = this.#launch;
    if (this.#installed.has(name) || programName(image.entrypoint ?? image.command ?? []) === name) return true;
    return hasTool(image, name) || image.unknown === true;
  }

  daemonFor(argv: readonly string[]): Daemon | undefined {
    const name = programName(argv);
    return this.isInstalled(name) ? this.#daemons.find(({ names }) => names.includes(name)) : undefined;
  }

  obeysSignals(program: string): boolean {
    const { image } = this.#launch;
    return [...this.#running].some(
      ({ daemon, caller }) => programName(caller.argv) === program && !daemon.ignoresSignals?.(image),
    );
  }

  install(command: string): void {
    this.#installed.add(command);
  }

  list(): UnnumberedProcess[] {
    return [...this.#running].map((running) => ({
      user: running.caller.user.name,
      command: (running.daemon.title ?? '') + running.caller.argv.join(' '),
      signal: (signal) => this.#deliver(running, signal),
    }));
  }

  listeners(): Listener[] {
    return [...this.#running].flatMap(({ listeners }) => listeners);
  }

  start(daemon: Daemon, caller: Caller): Started {
    const running: Running = { daemon, caller, listeners: [], releases: [] };
    const isFirst = this.#running.size === 0;
    this.#running.add(running);
    if (isFirst) running.releases.push(this.#load.add(this.#load.idleShare()));
    const started = this.#tryToStart(running);
    if (typeof started === 'number') this.#release(running);
    else if (this.#load.isOverLimit()) this.#onOutOfMemory();
    return started;
  }

  stop(caller?: Caller): void {
    for (const running of this.#running) if (!caller || running.caller === caller) this.#release(running);
  }

  /** The daemons as commands of a shell: one of the container's own tasks, or a visitor's. */
  programs(task: Task | undefined): Program[] {
    const byName = this.#daemons.toReversed().flatMap((daemon) => daemon.names.map((name) => [name, daemon] as const));
    return [...new Map(byName)].map(([name, daemon]) => ({
      name,
      run: (invocation) => this.#runInShell(daemon, invocation, task),
    }));
  }

  async #runInShell(daemon: Daemon, invocation: Invocation, task: Task | undefined): Promise<number> {
    const { name, args, env, user, cwd } = invocation;
    let write: Caller['write'] = (text, stream) => (stream === 'stdout' ? invocation.out(text) : invocation.err(text));
    let status: number | undefined;
    const onExit = (code: number): void => {
      status = code;
    };
    const caller: Caller = { argv: [name, ...args], env, user, cwd, write: (...all) => write(...all), onExit };
    const started = this.start(daemon, caller);
    if (typeof started === 'number') return started;
    if (started === 'detached') {
      write = (text, stream) => this.#launch.log.write(text, stream);
      return 0;
    }
    if (task) {
      return task.park<number>((wake) => {
        caller.onExit = wake;
        return () => {};
      });
    }
    try {
      while (status === undefined && this.#launch.log.isOpen() && (await invocation.follow(WAIT_STEP)));
      return status ?? KILLED;
    } finally {
      this.stop(caller);
    }
  }

  #tryToStart(running: Running): Started {
    try {
      return running.daemon.start(this.#processOf(running));
    } catch (error) {
      if (!(error instanceof NotSimulated || error instanceof FileError)) throw error;
      running.caller.write(`${error.message}\n`, 'stderr');
      return 1;
    }
  }

  #release(running: Running): void {
    this.#running.delete(running);
    for (const release of running.releases.splice(0)) release();
  }

  #signal(sender: Running, name: string, signal: 'reload' | 'stop'): void {
    for (const running of [...this.#running]) {
      if (running === sender || programName(running.caller.argv) !== name) continue;
      this.#running.delete(sender);
      this.#deliver(running, signal);
    }
  }

  #deliver(running: Running, signal: 'reload' | 'stop'): void {
    this.#release(running);
    const started = signal === 'reload' ? this.start(running.daemon, running.caller) : 0;
    if (typeof started === 'number') running.caller.onExit(started);
  }

  /** Each request that it answers counts towards the container's load. */
  #metered(listener: Listener): Listener {
    const { cpuMillisPerRequest = LIGHT_REQUEST } = this.#launch.image.server ?? {};
    return {
      ...listener,
      effort: { cpuMillisPerRequest, sustain: (cpuMillis) => this.#load.add({ cpuMillis }) },
      respond: (request) => {
        if (!request.unobserved) this.#load.work(cpuMillisPerRequest);
        return listener.respond(request);
      },
    };
  }

  #processOf(running: Running): Process {
    const { clock, random, network } = this.#surroundings;
    const { spec, image, hostname, address, disk, ports, pod } = this.#launch;
    const { argv, env, user, cwd, write } = running.caller;
    return {
      name: programName(argv),
      args: argv.slice(1),
      env,
      user,
      cwd,
      pod: pod(),
      spec,
      image,
      hostname,
      reader: disk,
      files: () => disk.open().as(user, cwd),
      journey: (isObserved) => {
        const origin = { ...podPeer(pod()), address, read: (path: string): string => disk.read(path) ?? '' };
        const choose = (count: number): number => (isObserved ? random.below(count) : 0);
        return { ...startJourney(network(choose), origin), isObserved };
      },
      now: () => clock.now(),
      print: (line, stream = 'stdout') => write(`${line}\n`, stream),
      listen: (plain) => {
        const listener = this.#metered(plain);
        const close = ports.open(listener);
        if (!close) return false;
        running.releases.push(close);
        running.listeners.push(listener);
        return true;
      },
      announce: () => ports.announce(),
      signal: (name, signal) => this.#signal(running, name, signal),
      use: (usage) => running.releases.push(this.#load.add(usage)),
      onEnd: (listener) => running.releases.push(listener),
      exit: (status, delay = 0) => {
        const timer = clock.after(delay, () => {
          this.#release(running);
          running.caller.onExit(status);
        });
        running.releases.push(() => timer.cancel());
      },
    };
  }
}
