import type { Clock } from '../../../base/clock.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { Pod } from '../../api/generated/types.ts';
import { keyOf } from '../../api/objects.ts';
import type { KubeletProcess } from '../service/kubelet-process.ts';
import { ManifestError, staticPodOf } from './manifests.ts';

/** A kubelet's folder of manifests. */
export class StaticPods {
  readonly #machine: Machine;
  readonly #clock: Clock;
  /** By path, so that a file is parsed, and complained of, once for each change. */
  #known = new Map<string, { text: string; pod: Pod | undefined }>();

  constructor(machine: Machine, clock: Clock) {
    this.#machine = machine;
    this.#clock = clock;
  }

  /** By key. Every file that is not hidden counts, so a backup left in the folder competes with its original. */
  read(process: KubeletProcess): Map<string, Pod> {
    const folder = process.staticPodPath;
    const { files } = this.#machine;
    const names = folder && files.stat(folder)?.kind === 'folder' ? files.list(folder) : [];
    const paths = names.filter((name) => !name.startsWith('.')).map((name) => files.resolve(`${folder}/${name}`));
    const earlier = this.#known;
    const pods = new Map<string, Pod>();
    this.#known = new Map();
    for (const path of paths.filter((each) => files.stat(each)?.kind === 'file')) {
      const text = files.read(path);
      const pod = earlier.get(path)?.text === text ? earlier.get(path)?.pod : this.#parse(path, text, process);
      this.#known.set(path, { text, pod });
      if (pod) pods.set(keyOf(pod.metadata), pod);
    }
    return pods;
  }

  #parse(path: string, text: string, process: KubeletProcess): Pod | undefined {
    try {
      return staticPodOf(text, this.#machine.hostname, this.#clock.timestamp());
    } catch (error) {
      if (!(error instanceof ManifestError)) throw error;
      const cause = error.message.startsWith('invalid pod') ? error.message : `${path}: ${error.message}`;
      process.complain(`"Could not process manifest file" err=${JSON.stringify(cause)} path="${path}"`);
      return undefined;
    }
  }
}
