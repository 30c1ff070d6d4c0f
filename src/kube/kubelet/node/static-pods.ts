import type { Clock } from '../../../base/clock.ts';
import { goQuote } from '../../../base/go-format.ts';
import type { Machine } from '../../../machine/machine.ts';
import { isFolder } from '../../../shell/files.ts';
import type { Pod } from '../../api/generated/types.ts';
import { keyOf } from '../../api/objects.ts';
import type { LogLine } from '../service/kubelet-log.ts';
import type { KubeletProcess } from '../service/kubelet-process.ts';
import { ManifestError, staticPodOf } from './manifests.ts';

type Reading = { pod: Pod } | { complaint: LogLine };

/** A kubelet's folder of manifests. */
export class StaticPods {
  readonly #machine: Machine;
  readonly #clock: Clock;
  /** By path, so that a file is parsed once for each change. */
  #known = new Map<string, { text: string; reading: Reading }>();

  constructor(machine: Machine, clock: Clock) {
    this.#machine = machine;
    this.#clock = clock;
  }

  /** By key. Every file that is not hidden counts, so a backup left in the folder competes with its original. */
  read({ staticPodPath: folder, log }: KubeletProcess): Map<string, Pod> {
    const { files } = this.#machine;
    const names = folder && isFolder(files, folder) ? files.list(folder) : [];
    const paths = names.filter((name) => !name.startsWith('.')).map((name) => files.resolve(`${folder}/${name}`));
    const earlier = this.#known;
    const pods = new Map<string, Pod>();
    const complaints: LogLine[] = [];
    if (folder && !files.stat(folder))
      complaints.push([
        'E',
        'file.go:104',
        `"Unable to read config path" err="path does not exist, ignoring" path="${folder}"`,
      ]);
    this.#known = new Map();
    for (const path of paths.filter((each) => files.stat(each)?.kind === 'file')) {
      const [text, known] = [files.read(path), earlier.get(path)];
      const reading = known?.text === text ? known.reading : this.#parse(path, text);
      this.#known.set(path, { text, reading });
      if ('pod' in reading) pods.set(keyOf(reading.pod.metadata), reading.pod);
      else complaints.push(reading.complaint);
    }
    log.keepSaying('manifests', complaints);
    return pods;
  }

  #parse(path: string, text: string): Reading {
    try {
      return { pod: staticPodOf(text, this.#machine.hostname, this.#clock.timestamp()) };
    } catch (error) {
      if (!(error instanceof ManifestError)) throw error;
      const cause = error.message.startsWith("couldn't parse") ? `${path}: ${error.message}` : error.message;
      return {
        complaint: ['E', 'file.go:187', `"Could not process manifest file" err=${goQuote(cause)} path="${path}"`],
      };
    }
  }
}
