import { posix } from 'node:path';
import type { Clock } from '../../../base/clock.ts';
import type { Machine } from '../../../machine/machine.ts';
import { type FileSystem, isFolder } from '../../../shell/files.ts';
import { createFileSystem } from '../../../shell/memory-file-system.ts';
import type { PersistentVolumeSpec } from '../generated/types.ts';

export interface Folder {
  files: FileSystem;
  path: string;
}

type Source = Pick<PersistentVolumeSpec, 'hostPath' | 'local' | 'nfs' | 'csi'>;

/** Where the data of volumes lies: on a node's own disk, or on storage that every node reaches. */
export class Disks {
  readonly #clock: Clock;
  readonly #machines: ReadonlyMap<string, Machine>;
  readonly #remote = new Map<string, FileSystem>();

  constructor(clock: Clock, machines: ReadonlyMap<string, Machine>) {
    this.#clock = clock;
    this.#machines = machines;
  }

  /** As a node sees it. The folder need not exist. Undefined for a type of volume that is not simulated. */
  folderOf({ hostPath, local, nfs, csi }: Source, nodeName: string): Folder | undefined {
    if (csi) return { files: this.#remoteDisk(`${csi.driver} ${csi.volumeHandle}`), path: '/volume' };
    if (nfs) return { files: this.#fileServer(nfs.server), path: posix.normalize(nfs.path) };
    const path = (hostPath ?? local)?.path;
    const files = this.#machines.get(nodeName)?.files;
    return files && path ? { files, path } : undefined;
  }

  /** Takes away what a volume holds, as some nodes see it, and with `whole` its folder too. */
  erase(source: Source, nodeNames: readonly string[], extent: 'whole' | 'contents'): void {
    for (const { files, path } of nodeNames.flatMap((name) => this.folderOf(source, name) ?? [])) {
      if (!isFolder(files, path)) continue;
      if (extent === 'whole') files.remove(path);
      else for (const name of files.list(path)) files.remove(posix.join(path, name));
    }
  }

  #fileServer(server: string): FileSystem {
    const machine = [...this.#machines.values()].find(({ hostname, address }) => [hostname, address].includes(server));
    return machine?.files ?? this.#remoteDisk(server);
  }

  #remoteDisk(name: string): FileSystem {
    const files = this.#remote.get(name) ?? createFileSystem(() => this.#clock.now());
    this.#remote.set(name, files);
    return files;
  }
}
