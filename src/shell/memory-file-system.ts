import { Disk } from './disk.ts';
import { type Device, type FileSystem, type Files, ROOT, type User } from './files.ts';
import { parentOf } from './paths.ts';
import { UserFiles } from './user-files.ts';

class MemoryFileSystem extends UserFiles implements FileSystem {
  as(user: User, cwd = user.home): Files {
    return new UserFiles(this.disk, user, cwd);
  }

  mount(path: string, source: FileSystem, sourcePath: string, options: { readOnly?: boolean } = {}): void {
    if (!(source instanceof MemoryFileSystem)) throw new Error('only a disk in memory can be mounted');
    const point = this.resolve(path);
    this.makeFolder(parentOf(point));
    const mount = { disk: source.disk, path: source.resolve(sourcePath), readOnly: options.readOnly ?? false };
    // A link on the way, such as /var/run, is followed before mount points are looked up.
    this.disk.mounts.set(this.resolve(this.realPath(parentOf(point)) + point.slice(point.lastIndexOf('/'))), mount);
  }

  makeReadOnly(): void {
    this.disk.readOnly = true;
  }

  writeLazily(path: string, content: () => string, options: { mode?: number; owner?: User } = {}): void {
    const { uid, gid } = options.owner ?? ROOT;
    this.install(path, { kind: 'file', content, size: 0, ...this.attributes(options.mode ?? 0o644), uid, gid });
  }

  addDevice(path: string, device: Device): void {
    this.install(path, { kind: 'device', device, ...this.attributes(device.write ? 0o644 : 0o444) });
  }

  usedBytes(): number {
    return this.disk.used;
  }

  setCapacity(bytes: number): void {
    this.disk.capacity = bytes;
  }

  watch(path: string, listener: (changed: string) => void): () => void {
    return this.disk.watch(this.resolve(path), listener);
  }
}

/** Makes `/dev/null` a file that programs can also look for. */
export function addNullDevice(files: FileSystem): void {
  files.addDevice('/dev/null', { read: () => '', write: () => {} });
  files.chmod('/dev/null', 0o666);
}

/** An empty disk, on which only `/dev/null` works from the start. */
export function createFileSystem(now: () => number): FileSystem {
  return new MemoryFileSystem(new Disk(now), ROOT, '/');
}
