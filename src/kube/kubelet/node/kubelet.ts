import { SECOND, type Timer } from '../../../base/clock.ts';
import { CNI_FOLDER, hasNetworkPlugin } from '../../../machine/cni.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { Process } from '../../../machine/processes.ts';
import { CURRENT_RELEASE, releaseAt } from '../../../releases/index.ts';
import type { Node, Pod, ServiceAccountTokenProjection } from '../../api/generated/types.ts';
import type { Listener } from '../../api/node-agent.ts';
import { keyOf } from '../../api/objects.ts';
import { PodWorker } from '../pod/pod-worker.ts';
import type { Host } from '../pod/sandbox.ts';
import { isStaticPod } from '../pod/static.ts';
import type { ContainerRun } from '../runtime/container-run.ts';
import { Ports } from '../runtime/ports.ts';
import { DEFAULT_THRESHOLDS, type Thresholds } from '../service/eviction-settings.ts';
import type { KubeletProcess } from '../service/kubelet-process.ts';
import { makePodFolder, podFolderOf } from '../service/state-files.ts';
import type { Surroundings } from '../surroundings.ts';
import { staticRefusalOf } from './admission.ts';
import { complaintsOf } from './complaints.ts';
import { evictionFor, isLowOnDisk, nextVictim, type Pressure, pressuresOn } from './pressure.ts';
import { StaticPods } from './static-pods.ts';

const EVICTION_PERIOD = 10 * SECOND;
const LOST_IN_REBOOT = 255;
const HOSTS_IN_RANGE = 253;
/** `.0` is the range itself, and `.1` its gateway. */
const FIRST_POD_HOST = 2;

/** A listener on the node's own network, which may be bound to some of its addresses only. */
export interface HostListener extends Listener {
  readonly addresses?: readonly string[];
}

/** A kubelet's line to the controllers that speak to the API server for it. */
export interface Uplink {
  nodeChanged(name: string): void;
  podChanged(key: string): void;
  requestToken(pod: Pod, projection: ServiceAccountTokenProjection): string;
}

/** The kubelet of one machine, and the containers that outlive its process. */
export class Kubelet implements Host {
  readonly machine: Machine;
  readonly hostPorts = new Ports();
  /** By the key of the Pod. */
  readonly workers = new Map<string, PodWorker>();
  dns: Host['dns'] = { clusterDns: [], clusterDomain: '' };
  release = CURRENT_RELEASE;
  pressures: Pressure[] = [];
  hasNetwork = false;
  /** Its present process has registered the node, and will not do so again. */
  wasRegistered = false;
  readonly #surroundings: Surroundings;
  readonly #uplink: Uplink;
  readonly #staticPods: StaticPods;
  #lastProcess: KubeletProcess | undefined;
  #bootedAt: number;
  #lastHost = -1;
  #state = '';
  #isSurveyDue = false;
  #manifestsChanged = true;
  #stopWatching = (): void => {};
  #evictionTimer: Timer | undefined;

  constructor(surroundings: Surroundings, machine: Machine, uplink: Uplink) {
    this.machine = machine;
    this.#surroundings = surroundings;
    this.#uplink = uplink;
    this.#bootedAt = machine.bootedAt;
    this.#staticPods = new StaticPods(machine, surroundings.clock);
    machine.services.changes.add(() => this.survey());
    machine.files.watch(CNI_FOLDER, () => this.survey());
    machine.files.watch('/', () => {
      if (
        isLowOnDisk(machine, this.#thresholds) !== this.pressures.some(({ condition }) => condition === 'DiskPressure')
      )
        this.survey();
    });
    machine.processes.addSource(() => this.runs().flatMap((run) => (run.exit ? [] : this.#processOf(run))));
    this.survey();
  }

  get name(): string {
    return this.machine.hostname;
  }

  get node(): Node | undefined {
    return this.#surroundings.view.get('nodes', { name: this.name });
  }

  get process(): KubeletProcess | undefined {
    return this.#surroundings.processes.on(this.name);
  }

  get #thresholds(): Thresholds {
    return this.#lastProcess?.evictionHard ?? DEFAULT_THRESHOLDS;
  }

  /** It speaks to the API server, whether or not it can reach the container runtime. */
  isHeard(): boolean {
    return this.process?.reachesApiServer() ?? false;
  }

  isActive(): boolean {
    return this.process !== undefined && this.machine.services.isActive('containerd');
  }

  /** The current and the previous run of each container. */
  runs(): ContainerRun[] {
    const runs: ContainerRun[] = [];
    for (const { containers } of this.workers.values()) {
      for (const { current, previous } of containers.values()) {
        for (const run of [current, previous]) if (run && !run.isRemoved) runs.push(run);
      }
    }
    return runs;
  }

  add(pod: Pod): PodWorker {
    const worker = new PodWorker(this.#surroundings, this, pod);
    this.workers.set(keyOf(pod.metadata), worker);
    makePodFolder(this.machine.files, pod.metadata.uid);
    return worker;
  }

  remove(key: string): void {
    const worker = this.workers.get(key);
    worker?.remove();
    if (worker) this.machine.files.remove(podFolderOf(worker.pod.metadata.uid));
    this.workers.delete(key);
    this.survey();
  }

  takeAddress(): string | undefined {
    if (!this.hasNetwork) return undefined;
    // Where the node was given no range, the network plugin draws on a pool of its own.
    const prefix =
      this.node?.spec.podCIDR?.replace(/\d+\/\d+$/, '') ?? `192.168.${this.machine.address.split('.').at(-1)}.`;
    const taken = new Set([...this.workers.values()].map(({ address }) => address));
    for (let tries = 0; tries < HOSTS_IN_RANGE; tries++) {
      this.#lastHost = (this.#lastHost + 1) % HOSTS_IN_RANGE;
      if (!taken.has(prefix + (this.#lastHost + FIRST_POD_HOST))) break;
    }
    return prefix + (this.#lastHost + FIRST_POD_HOST);
  }

  requestToken(pod: Pod, projection: ServiceAccountTokenProjection): string {
    return this.#uplink.requestToken(pod, projection);
  }

  onSynced(pod: Pod): void {
    this.#uplink.podChanged(keyOf(pod.metadata));
    this.survey();
  }

  /** Goes over every Pod, to catch up with what happened while it was away. */
  #resync(): void {
    for (const worker of this.workers.values()) worker.wake();
    for (const pod of this.#surroundings.view.podsOn(this.name)) this.#uplink.podChanged(keyOf(pod.metadata));
  }

  /** Looks at the machine again at this instant. */
  survey(): void {
    if (this.#isSurveyDue) return;
    this.#isSurveyDue = true;
    this.#surroundings.tasks.defer(() => {
      this.#isSurveyDue = false;
      this.#observe();
      if (this.process && this.isActive() && this.#manifestsChanged) this.#syncStaticPods(this.process);
      if (this.pressures.length > 0) this.#evictSoon();
      this.process?.log.keepSaying('node', complaintsOf(this));
    });
  }

  #observe(): void {
    const { process } = this;
    const { files, bootedAt } = this.machine;
    if (bootedAt !== this.#bootedAt) for (const run of this.runs()) run.end(LOST_IN_REBOOT, 'Unknown');
    this.#bootedAt = bootedAt;
    if (process && process !== this.#lastProcess) this.#adopt(process);
    if (this.isHeard()) this.#surroundings.heartbeats.resume(this.name);
    else this.#surroundings.heartbeats.stop(this.name);
    this.hasNetwork = hasNetworkPlugin(files);
    this.pressures = pressuresOn(this.machine, this.#thresholds);
    const conditions = this.pressures.map(({ condition }) => condition);
    const state = [this.isHeard(), this.isActive(), this.hasNetwork, ...conditions].join();
    if (state === this.#state) return;
    this.#state = state;
    this.#uplink.nodeChanged(this.name);
    this.#resync();
  }

  #adopt(process: KubeletProcess): void {
    const reread = (): void => {
      this.#manifestsChanged = true;
      this.survey();
    };
    // Back-off is kept only in the memory of the kubelet's process.
    for (const { containers } of this.workers.values()) for (const each of containers.values()) each.forgetBackOff();
    this.#lastProcess = process;
    this.wasRegistered = false;
    this.dns = process;
    this.release = releaseAt(process.version);
    this.#state = '';
    this.#manifestsChanged = true;
    this.#stopWatching();
    if (process.staticPodPath) this.#stopWatching = this.machine.files.watch(process.staticPodPath, reread);
  }

  #syncStaticPods(process: KubeletProcess): void {
    this.#manifestsChanged = false;
    const wanted = this.#staticPods.read(process);
    for (const [key, { pod }] of this.workers) {
      if (!isStaticPod(pod) || wanted.get(key)?.metadata.uid === pod.metadata.uid) continue;
      this.remove(key);
      this.#uplink.podChanged(key);
    }
    for (const [key, pod] of wanted) if (!this.workers.has(key)) this.#admitStatic(pod, process);
  }

  #admitStatic(pod: Pod, process: KubeletProcess): void {
    const residents = [...this.workers.values()]
      .filter((worker) => isStaticPod(worker.pod) && !worker.outcome())
      .map((worker) => worker.pod);
    const refusal = this.node && staticRefusalOf(pod, this.node, residents);
    const worker = this.add(pod);
    if (!refusal) return;
    process.log.write(
      'W',
      'predicate.go:212',
      `"Failed to admit pod" pod="${keyOf(pod.metadata)}" reason="${refusal.reason}" message="${refusal.message}"`,
    );
    worker.fail(refusal);
  }

  /** One Pod goes in each period, until the pressure is off. */
  #evictSoon(): void {
    if (!this.isActive() || !nextVictim([...this.workers.values()])) return;
    this.#evictionTimer ??= this.#surroundings.clock.after(EVICTION_PERIOD, () => {
      this.#evictionTimer = undefined;
      const [pressure] = pressuresOn(this.machine, this.#thresholds);
      if (pressure && this.isActive()) nextVictim([...this.workers.values()])?.fail(evictionFor(pressure));
      this.survey();
    });
  }

  #processOf(run: ContainerRun): Process {
    const { pid, argv, user, ports } = run.launch;
    const listeners: HostListener[] = ports === this.hostPorts ? run.listeners() : [];
    return {
      pid,
      command: argv,
      startedAt: run.startedAt,
      user: user.name,
      memoryBytes: run.load.memoryBytes(),
      listeners: listeners.flatMap(({ port, loopbackOnly, addresses = [loopbackOnly ? '127.0.0.1' : '*'] }) =>
        addresses.map((address) => ({ port, address })),
      ),
      kill: () => run.stop(),
    };
  }
}
