import { SECOND, type Timer } from '../../../base/clock.ts';
import { deepEqual } from '../../../base/json.ts';
import type { EventReport } from '../../api/controller.ts';
import type { Container, Pod } from '../../api/generated/types.ts';
import type { ObjectOf } from '../../api/objects.ts';
import { allContainers, isSidecar } from '../../api/pods.ts';
import { failedCreate } from '../runtime/command-line.ts';
import type { ContainerRun } from '../runtime/container-run.ts';
import { INIT_OOM_KILLED, isTooLittleMemory } from '../runtime/out-of-memory.ts';
import { Ports } from '../runtime/ports.ts';
import type { Surroundings } from '../surroundings.ts';
import { ContainerWorker, type Role } from './container-worker.ts';
import { logFolderOf } from './prepare-launch.ts';
import { type ConfigResource, type Failure, type Host, NO_NETWORK, type Sandbox } from './sandbox.ts';
import { Volumes } from './volumes/volumes.ts';

/** Of the events that wait for an API server, only the latest are kept. */
const KEPT_EVENTS = 50;
const MOUNT_RETRY = 30 * SECOND;
const DEADLINE_EXCEEDED = {
  reason: 'DeadlineExceeded',
  message: 'Pod was active on the node longer than the specified deadline',
};

/** What the kubelet acts on, which leaves out the status that it wrote itself. */
function intentOf({ spec, metadata: { labels, annotations, deletionTimestamp } }: Pod): unknown {
  return { spec, labels, annotations, deletionTimestamp };
}

export function hasSameIntent(a: Pod, b: Pod): boolean {
  return a === b || deepEqual(intentOf(a), intentOf(b));
}

/** The life of one Pod on its node. It needs no API server. */
export class PodWorker implements Sandbox {
  readonly surroundings: Surroundings;
  readonly host: Host;
  readonly ports: Ports;
  readonly startedAt: number;
  readonly containers = new Map<string, ContainerWorker>();
  readonly events: EventReport[] = [];
  pod: Pod;
  address: string | undefined;
  /** Set where the kubelet itself ended or refused the Pod. */
  failure: Failure | undefined;
  mountProblems: string[] = [];
  isInitialized = false;
  /** A pass is due at this instant, so that its state is not worth reporting yet. */
  isAwake = false;
  readonly #volumes = new Volumes(this);
  readonly #lookedUp = new Set<string>();
  readonly #timers = new Map<number, Timer>();
  #volumesAreStale = false;
  #isRemoved = false;

  constructor(surroundings: Surroundings, host: Host, pod: Pod) {
    this.surroundings = surroundings;
    this.host = host;
    this.pod = pod;
    this.ports = pod.spec.hostNetwork ? host.hostPorts : new Ports();
    this.startedAt = surroundings.clock.now();
    this.#readSpec();
  }

  update(pod: Pod): void {
    const isSame = hasSameIntent(pod, this.pod);
    this.pod = pod;
    if (!isSame) this.#readSpec();
  }

  lookUp<Key extends ConfigResource>(resource: Key, name: string): ObjectOf<Key> | undefined {
    this.#lookedUp.add(`${resource}/${name}`);
    return this.surroundings.view.get(resource, { namespace: this.pod.metadata.namespace, name });
  }

  onConfigChange(resource: ConfigResource, name: string): void {
    if (!this.#lookedUp.has(`${resource}/${name}`)) return;
    this.#volumesAreStale = true;
    this.wake();
  }

  report(event: EventReport): void {
    if (this.events.push(event) > KEPT_EVENTS) this.events.shift();
  }

  wake(time?: number): void {
    if (this.#isRemoved) return;
    if (time !== undefined) this.#wakeAt(time);
    else if (!this.isAwake) {
      this.isAwake = true;
      this.surroundings.tasks.defer(() => this.#pass());
    }
  }

  withRole(...roles: Role[]): ContainerWorker[] {
    return [...this.containers.values()].filter(({ role }) => roles.includes(role));
  }

  running(): ContainerRun[] {
    return [...this.containers.values()].flatMap((container) => container.running() ?? []);
  }

  /** Undefined while a container that counts may still run. Sidecars do not count. */
  outcome(): 'Succeeded' | 'Failed' | undefined {
    const hasFailed = (container: ContainerWorker): boolean =>
      container.isFinished() && container.current?.exit?.code !== 0;
    if (this.failure || this.withRole('init').some(hasFailed)) return 'Failed';
    const main = this.withRole('main');
    if (!main.every((container) => container.isFinished())) return undefined;
    return main.some(hasFailed) ? 'Failed' : 'Succeeded';
  }

  /** The limits of its containers add up to that of the Pod, in which even its sandbox cannot start. */
  isStarved(): boolean {
    return allContainers(this.pod.spec).every(isTooLittleMemory);
  }

  fail(failure: Failure): void {
    if (this.outcome() || this.#isRemoved) return;
    this.failure = failure;
    this.report({ type: 'Warning', ...failure });
    this.#retire(false);
    this.#volumes.tearDown();
    this.wake();
  }

  restartAll(): void {
    this.isInitialized = false;
    for (const container of this.withRole('init', 'sidecar', 'main')) container.runAgain();
  }

  /** Takes all that the Pod has off the node. */
  remove(): void {
    this.#isRemoved = true;
    this.#retire(false);
    for (const timer of this.#timers.values()) timer.cancel();
    this.#volumes.tearDown();
    for (const { current, previous } of this.containers.values()) {
      for (const run of [current, previous]) run?.launch.log.discard();
    }
    this.host.machine.files.remove(logFolderOf(this.pod));
  }

  #wakeAt(time: number): void {
    if (this.#timers.has(time)) return;
    const timer = this.surroundings.clock.at(time, () => {
      this.#timers.delete(time);
      this.wake();
    });
    this.#timers.set(time, timer);
  }

  #readSpec(): void {
    const { initContainers = [], containers, ephemeralContainers = [] } = this.pod.spec;
    const track = (spec: Container, role: Role): void => {
      const known = this.containers.get(spec.name);
      if (known) known.update(spec);
      else this.containers.set(spec.name, new ContainerWorker(this, this.#volumes, spec, role));
    };
    for (const spec of initContainers) track(spec, isSidecar(spec) ? 'sidecar' : 'init');
    for (const spec of containers) track(spec, 'main');
    for (const spec of ephemeralContainers) track(spec, 'ephemeral');
    this.#volumesAreStale = true;
    this.wake();
  }

  #pass(): void {
    this.isAwake = false;
    if (this.#isRemoved || !this.host.isActive()) return;
    const { deletionTimestamp } = this.pod.metadata;
    if (deletionTimestamp) this.#terminateBy(Date.parse(deletionTimestamp));
    else if (this.outcome()) this.#retire(true);
    else if (this.#isPastDeadline()) this.fail(DEADLINE_EXCEEDED);
    else if (this.#prepareSandbox()) this.#syncContainers();
    this.host.onSynced(this.pod);
  }

  /** Sidecars are told last, each when those after it have ended. */
  #retire(gracefully: boolean): void {
    const others = this.withRole('main', 'init', 'ephemeral').reverse();
    for (const container of others) container.retire(gracefully);
    for (const sidecar of this.withRole('sidecar').reverse()) {
      if (gracefully && others.some((container) => container.running())) return;
      sidecar.retire(gracefully);
      others.push(sidecar);
    }
  }

  #terminateBy(deadline: number): void {
    this.#retire(this.surroundings.clock.now() < deadline);
    if (this.running().length > 0) this.wake(deadline);
  }

  #isPastDeadline(): boolean {
    const seconds = this.pod.spec.activeDeadlineSeconds;
    if (seconds === undefined) return false;
    const deadline = this.startedAt + seconds * SECOND;
    this.wake(deadline);
    return this.surroundings.clock.now() >= deadline;
  }

  /** Volumes come first, so a Pod that cannot mount one has no address. */
  #prepareSandbox(): boolean {
    if (this.#volumesAreStale) this.#volumes.refresh();
    this.#volumesAreStale = false;
    this.mountProblems = this.#volumes.setUp();
    if (this.mountProblems.length > 0) {
      if (this.#timers.size === 0) this.wake(this.surroundings.clock.now() + MOUNT_RETRY);
      return false;
    }
    if (!this.address && this.isStarved()) {
      const message = `Failed to create pod sandbox: rpc error: code = Unknown desc = ${failedCreate(INIT_OOM_KILLED)}`;
      this.report({ type: 'Warning', reason: 'FailedCreatePodSandBox', message });
      return false;
    }
    this.address ??= this.pod.spec.hostNetwork ? this.host.machine.address : this.host.takeAddress();
    if (this.address) return true;
    const message = `network is not ready: ${NO_NETWORK}`;
    this.report({ type: 'Warning', reason: 'NetworkNotReady', message });
    return false;
  }

  /** Each init container must succeed, and each sidecar start, before the next one's turn. */
  #syncContainers(): void {
    for (const container of this.withRole('ephemeral')) container.sync();
    for (const container of this.withRole('init', 'sidecar')) {
      container.sync();
      const isDone =
        container.role === 'init' ? container.isFinished() : container.running() && container.health?.started;
      if (!this.isInitialized && (!isDone || this.outcome())) return;
    }
    this.isInitialized = true;
    for (const container of this.withRole('main')) container.sync();
  }
}
