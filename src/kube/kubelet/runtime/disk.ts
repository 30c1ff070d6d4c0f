import { posix } from 'node:path';
import type { Clock } from '../../../base/clock.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { listIfFolder, readIfFile } from '../../../machine/config-files.ts';
import { type Device, type FileSystem, isFolder } from '../../../shell/files.ts';
import { addNullDevice, createFileSystem } from '../../../shell/memory-file-system.ts';
import { isWithin, resolvePath } from '../../../shell/paths.ts';
import type { FileReader } from '../daemons/daemon.ts';
import { filesOf, SYSTEM_FILES } from '../images/bases.ts';
import type { Image } from '../images/image.ts';

export interface Location {
  files: FileSystem;
  path: string;
}

export interface Mount {
  path: string;
  readOnly: boolean;
  /** Opening it leaves no trace on the node, so it can wait until a file is needed. */
  isLazy: boolean;
  open(): Location;
}

export interface DiskPlan {
  image: Image;
  mounts: readonly Mount[];
  readOnly: boolean;
  workingDir: string;
  /** What the kubelet adds, such as /etc/hosts. */
  extraFiles: Record<string, string>;
  /** What /proc shows of the first process, by its path below /proc/1. */
  firstProcess: Record<string, Device>;
}

/** Where a learner would look for the capabilities of a process. */
const PROCESS_STATUS: Device = {
  read: () =>
    `${new NotSimulated('CapEff and the other capabilities of a process', 'use kubectl get pod -o yaml').message}\n`,
};

const overlap = (a: string, b: string): boolean => isWithin(a, b) || isWithin(b, a);

/** Whether two things want the same place, so that putting the disk together may fail or write into a volume. */
function mayClash({ image, mounts, workingDir, extraFiles }: DiskPlan, points: readonly string[]): boolean {
  if (workingDir !== (image.workingDir ?? '/')) return true;
  if (mounts.length === 0) return false;
  const taken = ['/dev', '/proc', ...SYSTEM_FILES, ...Object.keys(extraFiles), ...Object.keys(image.files ?? {})];
  const isBlocked = (point: string, index: number): boolean =>
    taken.some((path) => point !== path && isWithin(point, path)) ||
    points.some((other, at) => at !== index && isWithin(point, other));
  return points.some(isBlocked);
}

/** A container's file system, which is put together only when something needs more than to read a file. */
export class Disk implements FileReader {
  readonly #clock: Clock;
  readonly #plan: DiskPlan;
  readonly #mountPoints: readonly string[];
  readonly #createdAt: number;
  #files: FileSystem | undefined;

  /** Throws a FileError where paths clash, which must stop the start and not the first use. */
  constructor(clock: Clock, plan: DiskPlan) {
    this.#clock = clock;
    this.#plan = plan;
    this.#mountPoints = plan.mounts.map(({ path }) => resolvePath('/', path));
    this.#createdAt = clock.now();
    if (mayClash(plan, this.#mountPoints)) this.open();
    else for (const mount of plan.mounts) if (!mount.isLazy) mount.open();
  }

  open(): FileSystem {
    this.#files ??= this.#assemble();
    return this.#files;
  }

  read(path: string): string | undefined {
    if (this.#isPristine(path)) return path.endsWith('/') ? undefined : this.#ownFiles().get(resolvePath('/', path));
    const { files, path: found } = this.#inVolume(path) ?? { files: this.open(), path };
    return readIfFile(files, found);
  }

  list(path: string): string[] | undefined {
    if (!this.#isPristine(path)) return listIfFolder(this.open(), path);
    const folder = posix.join(path, '/');
    const inside = [...this.#ownFiles().keys()].filter((file) => file.startsWith(folder));
    const names = inside.map((file) => file.slice(folder.length).split('/')[0] ?? '');
    return names.length > 0 ? [...new Set(names)].filter(Boolean).sort() : undefined;
  }

  /** Whether users other than its owner and group may read a file. */
  isPublic(path: string): boolean {
    if (this.#isPristine(path)) return true;
    const { files, path: found } = this.#inVolume(path) ?? { files: this.open(), path };
    return ((files.stat(found)?.mode ?? 0) & 0o004) !== 0;
  }

  /** What runc says where a folder is to be mounted over one of the image's files. */
  mountProblem(): string | undefined {
    const { image, mounts } = this.#plan;
    const isOverFile = ({ path, open }: Mount): boolean =>
      image.files?.[path] !== undefined && isFolder(open().files, open().path);
    const path = mounts.find(isOverFile)?.path;
    const cause = `create mount destination for ${path} mount: cannot mkdir in rootfs${path}: not a directory`;
    return path && `error during container init: error mounting a volume to rootfs at "${path}": ${cause}`;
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

  /** All that is there before any mount. A path that ends in a slash is a folder. */
  #ownFiles(): Map<string, string> {
    const { image, extraFiles } = this.#plan;
    return new Map([...filesOf(image), ...Object.entries(extraFiles)]);
  }

  #isPristine(path: string): boolean {
    const absolute = resolvePath('/', path);
    return !this.#files && !this.#mountPoints.some((point) => overlap(absolute, point));
  }

  /** Where a file of a volume lies, unless a link leads out of it, which means something else in the container. */
  #inVolume(path: string): Location | undefined {
    if (this.#files) return undefined;
    const absolute = resolvePath('/', path);
    const index = this.#mountPoints.findIndex((point) => isWithin(absolute, point));
    const source = this.#plan.mounts[index]?.open();
    if (!source) return undefined;
    const inner = resolvePath('/', `${source.path}/${absolute.slice(this.#mountPoints[index]?.length)}`);
    return source.files.stat(inner) && isWithin(source.files.realPath(inner), source.path)
      ? { files: source.files, path: inner }
      : undefined;
  }

  #assemble(): FileSystem {
    const { mounts, readOnly, workingDir, firstProcess } = this.#plan;
    let isAssembled = false;
    const now = (): number => (isAssembled ? this.#clock.now() : this.#createdAt);
    const files = createFileSystem(now);
    for (const [path, content] of this.#ownFiles()) {
      if (path.endsWith('/')) files.makeFolder(path);
      else files.write(path, content, { parents: true });
    }
    files.makeFolder(workingDir);
    files.chmod('/tmp', 0o1777);
    const devices = createFileSystem(now);
    devices.write('/dev/termination-log', '', { mode: 0o666, parents: true });
    addNullDevice(devices);
    for (const pid of ['1', 'self']) devices.addDevice(`/proc/${pid}/status`, PROCESS_STATUS);
    for (const [path, device] of Object.entries(firstProcess)) devices.addDevice(`/proc/1/${path}`, device);
    for (const folder of ['/dev', '/proc']) files.mount(folder, devices, folder);
    for (const mount of mounts.toSorted((a, b) => a.path.length - b.path.length)) {
      const source = mount.open();
      files.mount(mount.path, source.files, source.path, { readOnly: mount.readOnly });
    }
    if (readOnly) files.makeReadOnly();
    isAssembled = true;
    return files;
  }
}
