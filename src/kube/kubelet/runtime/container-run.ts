import { KILLED, TERMINATED } from '../../../shell/exit-statuses.ts';
import type { Time } from '../../../shell/program.ts';
import { shellQuote } from '../../../shell/quote.ts';
import type { Shell } from '../../../shell/shell-options.ts';
import type { LineResult, Terminal } from '../../../shell/terminal.ts';
import type { Listener } from '../../api/node-agent.ts';
import type { Daemon } from '../daemons/daemon.ts';
import { serverDaemon } from '../daemons/server.ts';
import { hasTool } from '../images/programs.ts';
import type { Surroundings } from '../surroundings.ts';
import {
  commandName,
  failedCreate,
  idleTime,
  isBareShell,
  isBusyLoop,
  missingProgram,
  programName,
  scriptOf,
  unwrapped,
} from './command-line.ts';
import { openShell } from './container-shell.ts';
import type { Launch, UnnumberedProcess } from './launch.ts';
import { Load } from './load.ts';
import { INIT_OOM_KILLED, isTooLittleMemory } from './out-of-memory.ts';
import { Processes } from './processes.ts';
import { type TaskStreams, taskTerminal } from './task-terminal.ts';
import type { Task } from './tasks.ts';

const NOT_STARTED = 128;
const ONE_CORE = { cpuMillis: 1000 };
/** How much of its log stands in for a termination message. */
const LAST_LINES = 80;

export interface Exit {
  code: number;
  reason: 'Completed' | 'Error' | 'OOMKilled' | 'StartError' | 'Unknown';
  time: number;
  message?: string;
}

/** One run of a container, from its start to its exit. */
export class ContainerRun {
  readonly launch: Launch;
  readonly load: Load;
  readonly startedAt: number;
  exit: Exit | undefined;
  /** The kubelet has begun to stop it. */
  isStopping = false;
  isRemoved = false;
  /** Set while the main process waits for a line from someone who attaches. */
  feed: ((line: LineResult) => void) | undefined;
  readonly #surroundings: Surroundings;
  readonly #processes: Processes;
  readonly #onExit: (exit: Exit) => void;
  readonly #releases = new Set<() => void>();
  /** Unless its program is a daemon, or only waits. */
  #script: { shell: Shell; task: Task } | undefined;
  #isDaemon = false;
  #endsCleanly = false;

  constructor(surroundings: Surroundings, launch: Launch, onExit: (exit: Exit) => void) {
    this.launch = launch;
    this.load = new Load(surroundings.clock, launch);
    this.startedAt = surroundings.clock.now();
    this.#surroundings = surroundings;
    this.#onExit = onExit;
    this.#processes = new Processes(surroundings, launch, this.load, () => this.end(KILLED, 'OOMKilled'));
  }

  /** `onStarted` is called once its program is known to exist, which only a shell can tell of a script. */
  start(onStarted: () => void): void {
    const { argv, spec, disk } = this.launch;
    const plain = unwrapped(argv);
    const daemon = this.#processes.daemonFor(plain);
    const waitForInput = spec.stdin ? Number.POSITIVE_INFINITY : 0;
    const wait = isBareShell(argv) ? waitForInput : idleTime(plain);
    const obstacle = isTooLittleMemory(spec) ? INIT_OOM_KILLED : disk.mountProblem();
    if (obstacle) this.#failToStart(obstacle);
    else if (!daemon && !this.mayHave(argv[0] ?? '')) this.#failToStart();
    else if (daemon || wait !== undefined || isBusyLoop(argv)) {
      if (daemon) this.#startDaemon(daemon, plain);
      else if (wait === undefined) this.load.add(ONE_CORE);
      else this.#exitAfter(wait);
      onStarted();
    } else this.spawn((shell, task) => this.#runMainScript(shell, task, onStarted), this.#mainStreams());
  }

  /** Sends the signal to stop. A server obeys it; a shell without a trap, or `sleep`, ignores it. */
  terminate(): void {
    this.#signal(this.launch.image.stopSignal ?? 'TERM');
  }

  #signal(name: string): void {
    const { program, isTrapped, endsWait } = this.#script?.shell.signal(name) ?? {};
    // Only process 1 is spared a signal that it has no handler for.
    const { shareProcessNamespace, hostPID } = this.launch.pod().spec;
    if (this.#endsCleanly || (program && this.#processes.obeysSignals(program))) this.end(0);
    else if (!isTrapped && (shareProcessNamespace || hostPID)) this.end(TERMINATED);
    else if (endsWait) this.#script?.task.rouse();
  }

  /** Ends it at once: by the signal where it obeys that, or else by force. */
  stop(): void {
    this.end(this.#endsCleanly ? 0 : KILLED);
  }

  remove(): void {
    this.stop();
    this.isRemoved = true;
    this.launch.log.discard();
  }

  end(code: number, reason: Exit['reason'] = code === 0 ? 'Completed' : 'Error', message?: string): void {
    if (this.exit) return;
    this.launch.log.close();
    this.exit = { code, reason, message: message ?? this.#lastWords(code), time: this.#surroundings.clock.now() };
    this.feed = undefined;
    this.#processes.stop();
    for (const release of this.#releases) release();
    this.#releases.clear();
    this.#onExit(this.exit);
  }

  /** Calls `release` when the container ends. */
  hold(release: () => void): void {
    this.#releases.add(release);
  }

  /** Calls `release` after a delay, or when the container ends. Gives a way to do it sooner. */
  holdFor(delay: number, release: () => void): () => void {
    const letGo = (): void => {
      cancel();
      this.#releases.delete(letGo);
      release();
    };
    const cancel = this.after(delay, letGo);
    this.#releases.add(letGo);
    return letGo;
  }

  /** The main one first. Unless it is a server, it ignores signals, as any first process without handlers does. */
  processes(): UnnumberedProcess[] {
    const { argv, user } = this.launch;
    const daemons = this.#processes.list();
    if (this.#endsCleanly) return daemons;
    return [
      {
        user: user.name,
        command: argv.join(' '),
        signal: (signal) => signal === 'stop' && this.#signal('TERM'),
      },
      ...daemons.slice(this.#isDaemon ? 1 : 0),
    ];
  }

  listeners(): Listener[] {
    return this.#processes.listeners();
  }

  /** Calls back after a delay, unless the container has ended by then. */
  after(delay: number, action: () => void): () => void {
    const cancel = (): void => {
      timer.cancel();
      this.#releases.delete(cancel);
    };
    const timer = this.#surroundings.clock.after(delay, () => {
      cancel();
      action();
    });
    this.#releases.add(cancel);
    return cancel;
  }

  /** Runs a script of the container's own, which dies with it. */
  spawn(body: (shell: Shell, task: Task) => Promise<void>, streams: TaskStreams): Task {
    const { tasks, clock } = this.#surroundings;
    const task = tasks.start(async (self) => {
      const terminal = taskTerminal(self, this.launch.disk, clock, streams);
      if (!this.exit) await body(this.openShell(terminal, self, self), self);
      this.#releases.delete(task.kill);
    });
    this.#releases.add(task.kill);
    return task;
  }

  openShell(terminal: Terminal, time: Time, task?: Task): Shell {
    return openShell({ run: this, processes: this.#processes, surroundings: this.#surroundings }, terminal, time, task);
  }

  /** False where the image is known to lack a command. */
  mayHave(command: string): boolean {
    const name = commandName(command);
    return name.includes('/') || this.#processes.isInstalled(name);
  }

  async has(shell: Shell, command: string): Promise<boolean> {
    if (!this.mayHave(command)) return false;
    const name = commandName(command);
    const test = name.includes('/') ? 'test -x' : 'command -v';
    return (await shell.run(`${test} ${shellQuote([name])} >/dev/null 2>&1`)) === 0;
  }

  #lastWords(code: number): string | undefined {
    const { disk, spec, log } = this.launch;
    const written = disk.read(spec.terminationMessagePath ?? '');
    const fallsBack = code !== 0 && spec.terminationMessagePolicy === 'FallbackToLogsOnError';
    return written || (fallsBack ? log.tail(LAST_LINES) : undefined);
  }

  async #runMainScript(shell: Shell, task: Task, onStarted: () => void): Promise<void> {
    const { argv, image } = this.launch;
    const [command = ''] = argv;
    const exists = await this.has(shell, command);
    if (image.unknown && !(exists && (hasTool(image, commandName(command)) || commandName(command).includes('/')))) {
      this.#startDaemon(serverDaemon({ ...image.server, program: programName(argv) }), argv);
      onStarted();
    } else if (exists) {
      onStarted();
      this.#script = { shell, task };
      this.end(await shell.run(scriptOf(argv)));
    } else this.#failToStart();
  }

  #mainStreams(): TaskStreams {
    const { log, spec } = this.launch;
    const write: TaskStreams['write'] = (text, stream) => log.write(text, stream);
    if (!spec.stdin) return { write };
    const readLine = (task: Task): Promise<LineResult> =>
      task.park((wake) => {
        this.feed = wake;
        return () => {
          this.feed = undefined;
        };
      });
    return { write, readLine };
  }

  #failToStart(cause = missingProgram(this.launch, this.launch.argv[0] ?? '')): void {
    this.end(NOT_STARTED, 'StartError', failedCreate(cause));
  }

  #exitAfter(delay: number): void {
    if (Number.isFinite(delay)) this.after(delay, () => this.end(0));
  }

  #startDaemon(daemon: Daemon, argv: readonly string[]): void {
    const { env, user, cwd, log } = this.launch;
    const write: TaskStreams['write'] = (text, stream) => log.write(text, stream);
    this.#endsCleanly = !daemon.ignoresSignals?.(this.launch.image);
    this.#isDaemon = true;
    const started = this.#processes.start(daemon, { argv, env, user, cwd, write, onExit: (code) => this.end(code) });
    if (started !== 'running') this.end(started === 'detached' ? 0 : started);
  }
}
