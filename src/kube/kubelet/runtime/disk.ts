import { posix } from 'node:path';
import type { Clock } from '../../../base/clock.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import type { Device, FileSystem } from '../../../shell/files.ts';
import { addNullDevice, createFileSystem } from '../../../shell/memory-file-system.ts';
import type { FileReader } from '../daemons/daemon.ts';
import { filesOf } from '../images/bases.ts';
import type { Image } from '../images/image.ts';

export interface Location {
  files: FileSystem;
  path: string;
}

export interface Mount {
  path: string;
  readOnly: boolean;
  open(): Location;
}

export interface DiskPlan {
  image: Image;
  mounts: readonly Mount[];
  readOnly: boolean;
  workingDir: string;
  /** What the kubelet adds, such as /etc/hosts. */
  extraFiles(): Record<string, string>;
}

/** Where a learner would look for the capabilities of a process. */
const PROCESS_STATUS: Device = {
  read: () =>
    `${new NotSimulated('CapEff and the other capabilities of a process', 'use kubectl get pod -o yaml').message}\n`,
};

function isWithin(path: string, folder: string): boolean {
  return posix.join(path, '/').startsWith(posix.join(folder, '/'));
}

/** A container's file system, which is put together only when something needs more than the image's own files. */
export class Disk implements FileReader {
  readonly #clock: Clock;
  readonly #plan: DiskPlan;
  #files: FileSystem | undefined;

  constructor(clock: Clock, plan: DiskPlan) {
    this.#clock = clock;
    this.#plan = plan;
  }

  open(): FileSystem {
    this.#files ??= this.#assemble();
    return this.#files;
  }

  read(path: string): string | undefined {
    if (this.#isPristine(path)) return path.endsWith('/') ? undefined : this.#imageFiles().get(path);
    return this.open().stat(path)?.kind === 'file' ? this.open().read(path) : undefined;
  }

  list(path: string): string[] | undefined {
    if (!this.#isPristine(path)) return this.open().stat(path)?.kind === 'folder' ? this.open().list(path) : undefined;
    const folder = posix.join(path, '/');
    const inside = [...this.#imageFiles().keys()].filter((file) => file.startsWith(folder));
    const names = inside.map((file) => file.slice(folder.length).split('/')[0] ?? '');
    return names.length > 0 ? [...new Set(names)].filter(Boolean).sort() : undefined;
  }

  /** Calls back when anything changes in a volume that others can write to. Returns a way to stop. */
  watchVolumes(listener: () => void): () => void {
    const stops = this.#plan.mounts.map((mount) => {
      const { files, path } = mount.open();
      return files.watch(path, listener);
    });
    return () => {
      for (const stop of stops) stop();
    };
  }

  #imageFiles(): Map<string, string> {
    return new Map(Object.entries(this.#plan.image.files ?? {}));
  }

  #isPristine(path: string): boolean {
    return !this.#files && !this.#plan.mounts.some((mount) => isWithin(path, mount.path) || isWithin(mount.path, path));
  }

  #assemble(): FileSystem {
    const { image, mounts, readOnly, workingDir, extraFiles } = this.#plan;
    const now = (): number => this.#clock.now();
    const files = createFileSystem(now);
    for (const [path, content] of [...filesOf(image), ...Object.entries(extraFiles())]) {
      if (path.endsWith('/')) files.makeFolder(path);
      else files.write(path, content, { parents: true });
    }
    files.makeFolder(workingDir);
    files.chmod('/tmp', 0o1777);
    for (const pid of ['1', 'self']) files.addDevice(`/proc/${pid}/status`, PROCESS_STATUS);
    const devices = createFileSystem(now);
    devices.write('/dev/termination-log', '', { mode: 0o666, parents: true });
    addNullDevice(devices);
    files.mount('/dev', devices, '/dev');
    for (const mount of mounts.toSorted((a, b) => a.path.length - b.path.length)) {
      const source = mount.open();
      files.mount(mount.path, source.files, source.path, { readOnly: mount.readOnly });
    }
    if (readOnly) files.makeReadOnly();
    return files;
  }
}
