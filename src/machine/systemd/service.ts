import { type Clock, SECOND, type Timer } from '../../base/clock.ts';
import type { Listeners } from '../../base/listeners.ts';
import { KILLED } from '../../shell/exit-statuses.ts';
import type { FileSystem } from '../../shell/files.ts';
import { baseName } from '../../shell/paths.ts';
import type { Journal, Priority } from '../journal.ts';
import { readBinary } from '../packages/binaries.ts';
import type { Listener, Process, Processes } from '../processes.ts';
import type { Daemon, DaemonRun } from './daemon.ts';
import { commandOf, environmentOf, restartDelayOf, settingOf, type Unit } from './unit-file.ts';

/** `restarting` is systemd's `activating (auto-restart)`, and `exited` a one-shot that remains active. */
export type ServiceState = 'running' | 'exited' | 'restarting' | 'failed' | 'dead';

export interface ServiceHost {
  clock: Clock;
  files: FileSystem;
  journal: Journal;
  processes: Processes;
  daemons: ReadonlyMap<string, Daemon>;
  changes: Listeners<[name: string]>;
}

const EXEC_FAILED = 203;
const START_LIMIT = { burst: 5, interval: 10 * SECOND };
/** After this many restarts on a machine that nobody touches, the next would end the same way, so it is put off. */
const UNWATCHED_RESTARTS = 30;
const DEFAULT_MEMORY = 8 * 2 ** 20;

export function exitName(status: number): string {
  if (status === EXEC_FAILED) return `${status}/EXEC`;
  return `${status}/${['SUCCESS', 'FAILURE', 'INVALIDARGUMENT'][status] ?? 'EXCEPTION'}`;
}

/** The life of one service: starting, ending and being restarted. */
export class Service {
  readonly name: string;
  unit: Unit | undefined;
  state: ServiceState = 'dead';
  /** When the state last changed; undefined until it first runs. */
  since: number | undefined;
  result = 'success';
  restarts = 0;
  process: Process | undefined;
  /** Of the binary that is running, which an upgrade on disk does not change. */
  version: string | undefined;
  lastExit: { pid: number; status: number } | undefined;
  readonly #host: ServiceHost;
  #endListeners: (() => void)[] = [];
  #restartTimer: Timer | undefined;
  #startTimes: number[] = [];
  #unwatchedRestarts = 0;

  constructor(name: string, host: ServiceHost) {
    this.name = name;
    this.#host = host;
  }

  get isActive(): boolean {
    return this.state === 'running' || this.state === 'exited';
  }

  get title(): string {
    const description = settingOf(this.unit, 'Unit.Description');
    return description ? `${this.name}.service - ${description}` : `${this.name}.service`;
  }

  /** `systemctl start` waits for such a service, and so learns of its failure. */
  get reportsItsStart(): boolean {
    return /^(notify|oneshot|exec|forking)$/.test(settingOf(this.unit, 'Service.Type') ?? '');
  }

  /** Why systemd refuses to load its unit. */
  get settingProblem(): string | undefined {
    const commands = this.unit?.settings.get('Service.ExecStart')?.length ?? 0;
    if (!this.unit || this.unit.isMasked || commands === 1) return undefined;
    if (commands === 0) return 'Service has no ExecStart=, ExecStop=, or SuccessAction=. Refusing.';
    if (settingOf(this.unit, 'Service.Type') === 'oneshot') return undefined;
    return 'Service has more than one ExecStart= setting, which is only allowed for Type=oneshot services. Refusing.';
  }

  load(unit: Unit | undefined): void {
    this.unit = unit;
    if (this.settingProblem) this.#say(`${this.name}.service: ${this.settingProblem}`, 'err');
  }

  start(): void {
    if (this.isActive) return;
    this.#restartTimer?.cancel();
    this.#startTimes = [];
    this.restarts = 0;
    this.#unwatchedRestarts = 0;
    this.#launch();
  }

  stop(): void {
    if (this.state === 'dead' || this.state === 'failed') return;
    if (this.process) this.#say(`Stopping ${this.title}...`);
    this.#restartTimer?.cancel();
    this.#endProcess(0);
    this.#say(`${this.name}.service: Deactivated successfully.`);
    this.#say(`Stopped ${this.title}.`);
    this.#enter('dead', 'success');
  }

  /** Lets a service that keeps crashing go on trying, since something may have changed or someone may look. */
  wake(): void {
    const wasPutOff = this.state === 'restarting' && this.#unwatchedRestarts > UNWATCHED_RESTARTS;
    this.#unwatchedRestarts = 0;
    if (wasPutOff) this.#restartTimer = this.#host.clock.after(0, () => this.#restart());
  }

  resetFailure(): void {
    if (this.state === 'failed') this.#enter('dead', 'success');
  }

  #launch(): void {
    const { unit } = this;
    const { clock, files, processes, daemons } = this.#host;
    const env = unit && environmentOf(unit, files);
    if (!unit || !env) {
      this.#say(`${this.name}.service: Failed to load environment files: No such file or directory`, 'err');
      this.#afterEnd('resources');
      return;
    }
    const [path = '', ...args] = commandOf(settingOf(unit, 'Service.ExecStart') ?? '', env);
    const listeners: Listener[] = [];
    const process: Process = {
      pid: processes.nextPid(),
      command: [path, ...args],
      startedAt: clock.now(),
      memoryBytes: DEFAULT_MEMORY,
      listeners,
      kill: (signal) => this.#exit(process, signal === 'KILL' ? KILLED : 0),
    };
    this.process = process;
    this.#startTimes = [...this.#startTimes, clock.now()].slice(-START_LIMIT.burst);
    this.#say(this.reportsItsStart ? `Starting ${this.title}...` : `Started ${this.title}.`);
    const file = path.includes('/') ? path : `/usr/bin/${path}`;
    if (!files.allows(file, 'execute') || files.stat(file)?.kind !== 'file') {
      const reason = files.stat(file) ? 'Permission denied' : 'No such file or directory';
      this.#say(`${this.name}.service: Unable to locate executable '${path}': ${reason}`, 'err');
      this.#say(`${this.name}.service: Failed at step EXEC spawning ${path}: ${reason}`, 'err');
      this.#exit(process, EXEC_FAILED);
      return;
    }
    const binary = readBinary(files, file);
    this.version = binary?.version;
    const run = this.#runOf(process, listeners);
    const daemon = daemons.get(binary?.name ?? baseName(path));
    if (daemon) daemon(run);
    else if (!binary) run.log('not simulated: what a script does as a service; it only counts as running');
    if (this.process !== process) {
      if (this.reportsItsStart) this.#say(`Failed to start ${this.title}.`, 'err');
    } else if (settingOf(unit, 'Service.Type') === 'oneshot') this.#exit(process, 0);
    else {
      if (this.reportsItsStart) this.#say(`Started ${this.title}.`);
      this.#enter('running', 'success');
    }
  }

  #runOf(process: Process, listeners: Listener[]): DaemonRun {
    const { files, journal, processes } = this.#host;
    const [path = '', ...args] = process.command;
    const author = { unit: this.name, source: `${baseName(path)}[${process.pid}]`, priority: 'info' as const };
    const repeats = new Set<() => void>();
    this.#endListeners.push(() => {
      for (const stop of repeats) stop();
    });
    return {
      pid: process.pid,
      files,
      args,
      version: this.version,
      log: (text): void => {
        if (this.process === process) journal.add({ ...author, text });
      },
      repeat: (textAt, period): (() => void) => {
        if (this.process !== process) return () => {};
        const stop = journal.repeat((time) => ({ ...author, text: textAt(time) }), period);
        repeats.add(stop);
        return () => repeats.delete(stop) && stop();
      },
      listen(port, address = '*'): boolean {
        if ((processes.listeningOn(port) ?? process) !== process) return false;
        listeners.push({ address, port });
        return true;
      },
      useMemory(bytes): void {
        process.memoryBytes = bytes;
      },
      exit: (status) => this.#exit(process, status),
      onEnd: (listener): void => {
        if (this.process === process) this.#endListeners.push(listener);
      },
    };
  }

  #endProcess(status: number): void {
    if (!this.process) return;
    this.lastExit = { pid: this.process.pid, status };
    this.process = undefined;
    for (const listener of this.#endListeners.splice(0)) listener();
  }

  #exit(process: Process, status: number): void {
    if (this.process !== process) return;
    this.#endProcess(status);
    if (status === 0) {
      this.#say(`${this.name}.service: Deactivated successfully.`);
      this.#afterEnd('success');
      return;
    }
    const how = status === KILLED ? 'killed, status=9/KILL' : `exited, status=${exitName(status)}`;
    this.#say(`${this.name}.service: Main process exited, code=${how}`, 'warning');
    this.#afterEnd(status === KILLED ? 'signal' : 'exit-code');
  }

  #afterEnd(result: string): void {
    const { unit } = this;
    const failed = result !== 'success';
    if (failed) this.#say(`${this.name}.service: Failed with result '${result}'.`, 'warning');
    const policy = settingOf(unit, 'Service.Restart');
    if (unit && (policy === 'always' || policy === (failed ? 'on-failure' : 'on-success'))) {
      this.#restartTimer = this.#host.clock.after(restartDelayOf(unit), () => this.#restart());
      this.#enter('restarting', result);
    } else if (failed) this.#enter('failed', result);
    else this.#enter(/^(yes|true)$/.test(settingOf(unit, 'Service.RemainAfterExit') ?? '') ? 'exited' : 'dead', result);
  }

  #restart(): void {
    if (++this.#unwatchedRestarts > UNWATCHED_RESTARTS) return;
    this.#say(`${this.name}.service: Scheduled restart job, restart counter is at ${++this.restarts}.`);
    const isUnlimited = ['Service.StartLimitInterval', 'Unit.StartLimitIntervalSec'].some(
      (key) => settingOf(this.unit, key) === '0',
    );
    const burstStart = this.#startTimes.at(-START_LIMIT.burst) ?? Number.NEGATIVE_INFINITY;
    if (isUnlimited || this.#host.clock.now() - burstStart > START_LIMIT.interval) {
      this.#launch();
      return;
    }
    this.#say(`${this.name}.service: Start request repeated too quickly.`, 'warning');
    this.#say(`Failed to start ${this.title}.`, 'err');
    this.#enter('failed', this.result);
  }

  #enter(state: ServiceState, result: string): void {
    Object.assign(this, { state, result, since: this.#host.clock.now() });
    this.#host.changes.notify(this.name);
  }

  #say(text: string, priority: Priority = 'info'): void {
    this.#host.journal.add({ unit: this.name, source: 'systemd[1]', priority, text });
  }
}
