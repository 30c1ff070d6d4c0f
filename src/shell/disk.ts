import { sumOf } from '../base/sums.ts';
import { type Content, sizeOf } from './bytes.ts';
import { type Access, type Device, FileError, type FileErrorCode, ROOT, type User } from './files.ts';
import { isWithin, resolvePath } from './paths.ts';

export interface Attributes {
  mode: number;
  uid: number;
  gid: number;
  modified: number;
}

/** Where `size` is more than the content, the rest is zeros. */
export interface FileNode extends Attributes {
  kind: 'file';
  content: Content | (() => string);
  size: number;
}

export interface FolderNode extends Attributes {
  kind: 'folder';
  entries: Map<string, DiskNode>;
}

export type DiskNode =
  | FileNode
  | FolderNode
  | (Attributes & { kind: 'link'; target: string })
  | (Attributes & { kind: 'device'; device: Device });

interface Mount {
  disk: Disk;
  path: string;
  readOnly: boolean;
}

/** Where a path leads, whether or not something is there. */
export interface Place {
  node: DiskNode | undefined;
  /** Undefined for the root and for mount points, which cannot be replaced. */
  parent: FolderNode | undefined;
  name: string;
  /** The path that was asked for, with its links followed. */
  path: string;
  /** The disk that holds it, and its path there. */
  disk: Disk;
  diskPath: string;
  readOnly: boolean;
}

const MAX_LINKS = 40;
const ACCESS_BITS = { read: 4, write: 2, execute: 1 };

export function permits(node: DiskNode, user: User, access: Access): boolean {
  if (user.uid === 0) return access !== 'execute' || node.kind === 'folder' || (node.mode & 0o111) !== 0;
  if (node.uid === user.uid) return ((node.mode >> 6) & ACCESS_BITS[access]) !== 0;
  const isInGroup = node.gid === user.gid || user.groups?.includes(node.gid);
  return ((isInGroup ? node.mode >> 3 : node.mode) & ACCESS_BITS[access]) !== 0;
}

export function bytesUnder(node: DiskNode | undefined): number {
  if (node?.kind === 'file') return node.size;
  if (node?.kind !== 'folder' || node.entries.size === 0) return 0;
  return sumOf([...node.entries.values()], bytesUnder);
}

/** The bytes that take up real memory: all but those of files that are only zeros. */
export function bytesHeld(node: DiskNode | undefined): number {
  if (node?.kind === 'file') return node.content === '' ? 0 : node.size;
  if (node?.kind !== 'folder' || node.entries.size === 0) return 0;
  return sumOf([...node.entries.values()], bytesHeld);
}

function placeOf(mount: Mount): Place | FileErrorCode {
  const source = mount.disk.locate(mount.path, ROOT, true);
  return typeof source === 'string' ? source : { ...source, readOnly: mount.readOnly || source.readOnly };
}

/** Moves a place one name down. Every use of a file comes this way, so its paths are left for the end of the walk. */
function enter(place: Place, name: string, user: User): Place | FileErrorCode {
  const folder = place.node;
  if (!folder) return 'ENOENT';
  if (folder.kind !== 'folder') return 'ENOTDIR';
  if (user.uid !== 0 && !permits(folder, user, 'execute')) return 'EACCES';
  place.node = folder.entries.get(name);
  place.parent = folder;
  place.name = name;
  return place;
}

/** A tree of files with its mounts, its watchers and the room that it has. */
export class Disk {
  readonly now: () => number;
  readonly mounts = new Map<string, Mount>();
  readOnly = false;
  used = 0;
  held = 0;
  /** Makes each read of `/dev/urandom` differ from the last. */
  endlessReads = 0;
  capacity = Number.POSITIVE_INFINITY;
  readonly #root: FolderNode;
  /** Replaced, never changed, since a listener may stop watching while others are still being told. */
  #watchers: readonly { path: string; listener: (changed: string) => void }[] = [];

  constructor(now: () => number) {
    this.now = now;
    this.#root = { kind: 'folder', entries: new Map(), mode: 0o755, uid: 0, gid: 0, modified: now() };
  }

  /** Takes a path from `resolvePath`. Gives the reason where a folder on the way is missing or closed to the user. */
  locate(absolute: string, user: User, followLast: boolean, links = 0): Place | FileErrorCode {
    const { readOnly } = this;
    let place: Place = {
      node: this.#root,
      parent: undefined,
      name: '',
      path: '/',
      disk: this,
      diskPath: '/',
      readOnly,
    };
    let mountPoint = '';
    for (let start = 1; start < absolute.length; ) {
      const slash = absolute.indexOf('/', start);
      const end = slash < 0 ? absolute.length : slash;
      const mount = this.mounts.size > 0 && this.mounts.get(absolute.slice(0, end));
      const next = mount ? placeOf(mount) : enter(place, absolute.slice(start, end), user);
      if (typeof next === 'string') return next;
      if (next.node?.kind === 'link' && (followLast || end < absolute.length)) {
        if (links === MAX_LINKS) return 'ELOOP';
        const target = resolvePath(absolute.slice(0, start), next.node.target + absolute.slice(end));
        return this.locate(target, user, followLast, links + 1);
      }
      if (mount) mountPoint = absolute.slice(0, end);
      place = next;
      start = end + 1;
    }
    place.path = absolute;
    place.diskPath = mountPoint ? resolvePath('/', place.diskPath + absolute.slice(mountPoint.length)) : absolute;
    return place;
  }

  contentOf(file: FileNode): Content {
    if (typeof file.content === 'function') {
      file.content = file.content();
      file.size = sizeOf(file.content);
      this.used += file.size;
      this.held += file.size;
    }
    return file.content;
  }

  /** Takes room for a file that grows, or gives it back. */
  take(bytes: number, path: string): void {
    if (bytes > 0 && this.used + bytes > this.capacity) throw new FileError('ENOSPC', 'write', path);
    this.used += bytes;
  }

  watch(path: string, listener: (changed: string) => void): () => void {
    const watcher = { path, listener };
    this.#watchers = [...this.#watchers, watcher];
    const stopHere = (): void => {
      this.#watchers = this.#watchers.filter((other) => other !== watcher);
    };
    const stops = [stopHere];
    for (const [point, mount] of this.mounts) {
      if (!isWithin(path, point) && !isWithin(point, path)) continue;
      const watched = resolvePath('/', `${mount.path}/${path.slice(point.length)}`);
      const forward = (changed: string): void =>
        listener(resolvePath('/', `${point}/${changed.slice(mount.path.length)}`));
      stops.push(mount.disk.watch(watched, forward));
    }
    return (): void => {
      for (const stop of stops) stop();
    };
  }

  /** Removing or renaming a folder also changes what is watched below it. */
  announce(changed: string): void {
    for (const { path, listener } of this.#watchers) {
      if (isWithin(changed, path)) listener(changed);
      else if (isWithin(path, changed)) listener(path);
    }
  }
}
