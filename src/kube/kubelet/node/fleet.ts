import type { Machine } from '../../../machine/machine.ts';
import type { Pod } from '../../api/generated/types.ts';
import { keyOf } from '../../api/objects.ts';
import type { PodWorker } from '../pod/pod-worker.ts';
import type { Surroundings } from '../surroundings.ts';
import { Kubelet, type Uplink } from './kubelet.ts';
import { localUidOf } from './manifests.ts';

/** The kubelets of all machines. */
export class Fleet {
  /** Its controllers fill this in when they start. */
  readonly uplink: Uplink = { nodeChanged: () => {}, podChanged: () => {}, requestToken: () => '' };
  readonly #surroundings: Surroundings;
  readonly #machines: ReadonlyMap<string, Machine>;
  readonly #kubelets = new Map<string, Kubelet>();

  constructor(surroundings: Surroundings, machines: ReadonlyMap<string, Machine>) {
    this.#surroundings = surroundings;
    this.#machines = machines;
    surroundings.processes.changes.add((name) => this.on(name)?.survey());
    for (const name of machines.keys()) this.on(name);
  }

  all(): Iterable<Kubelet> {
    return this.#kubelets.values();
  }

  /** A machine that joined the world later gets its kubelet here. */
  on(nodeName = ''): Kubelet | undefined {
    const machine = this.#machines.get(nodeName);
    if (machine && !this.#kubelets.has(nodeName)) {
      this.#kubelets.set(nodeName, new Kubelet(this.#surroundings, machine, this.uplink));
    }
    return this.#kubelets.get(nodeName);
  }

  workerOf(pod: Pod): PodWorker | undefined {
    const worker = this.on(pod.spec.nodeName)?.workers.get(keyOf(pod.metadata));
    return worker && localUidOf(worker.pod) === localUidOf(pod) ? worker : undefined;
  }
}
