import { LIMITS } from '../base/limits.ts';
import { compareText } from '../base/text.ts';
import { type Content, sizeOf, toBytes, toText } from './bytes.ts';
import {
  type Attributes,
  bytesHeld,
  bytesUnder,
  type Disk,
  type DiskNode,
  type FileNode,
  type Place,
  permits,
} from './disk.ts';
import { isEndless, readEndless } from './endless-devices.ts';
import { type Access, FileError, type FileStat, type Files, type User } from './files.ts';
import { abortAt } from './interpreter/signals.ts';
import { baseName, isWithin, joinPath, parentOf, resolvePath } from './paths.ts';

const STICKY = 0o1000;
const SET_GROUP = 0o2000;
const FOLDER_SIZE = 4096;
const SMALL_FILE = 16 * 1024;

function checkDepth(absolute: string, operation: string): void {
  const isTooDeep = absolute.length > 2 * LIMITS.nestingDepth && absolute.split('/').length - 1 > LIMITS.nestingDepth;
  if (isTooDeep) throw new FileError('ENAMETOOLONG', operation, absolute);
}

/** What is made in a set-group-ID folder gets the folder's group, and a new folder that bit as well. */
function inheritGroup(node: DiskNode, { parent }: Place): DiskNode {
  if (!parent || !(parent.mode & SET_GROUP)) return node;
  return Object.assign(node, { gid: parent.gid, mode: node.kind === 'folder' ? node.mode | SET_GROUP : node.mode });
}

/** A disk as one user sees it from one folder, with the checks that Linux makes. */
export class UserFiles implements Files {
  protected readonly disk: Disk;
  readonly #user: User;
  readonly #cwd: string;

  constructor(disk: Disk, user: User, cwd: string) {
    this.disk = disk;
    this.#user = user;
    this.#cwd = cwd;
  }

  resolve(path: string): string {
    return resolvePath(this.#cwd, path);
  }

  stat(path: string): FileStat | undefined {
    if (isEndless(path)) return { kind: 'file', size: 0, mode: 0o666, uid: 0, gid: 0, modified: this.disk.now() };
    const place = this.disk.locate(this.resolve(path), this.#user, true);
    if (path === '' || typeof place === 'string' || !place.node) return undefined;
    const { node } = place;
    const { mode, uid, gid, modified } = node;
    if (node.kind === 'folder') return { kind: 'folder', size: FOLDER_SIZE, mode, uid, gid, modified };
    if (node.kind !== 'file') return { kind: 'file', size: 0, mode, uid, gid, modified };
    if (typeof node.content !== 'function') return { kind: 'file', size: node.size, mode, uid, gid, modified };
    return {
      kind: 'file',
      mode,
      uid,
      gid,
      modified,
      // Asking whether a lazy file exists must not work out its content.
      get size(): number {
        place.disk.contentOf(node);
        return node.size;
      },
    };
  }

  read(path: string): string {
    return toText(this.#content(path));
  }

  readBytes(path: string): Uint8Array {
    return toBytes(this.#content(path));
  }

  write(path: string, content: Content, options: { mode?: number; parents?: boolean } = {}): void {
    if (options.parents) this.makeFolder(parentOf(this.resolve(path)));
    this.#change(path, content, (file) => {
      if (options.mode !== undefined) file.mode = options.mode;
      return { content, size: sizeOf(content) };
    });
  }

  append(path: string, content: Content): void {
    this.#change(path, content, (file, disk) => {
      const old = disk.contentOf(file);
      const bothText = typeof old === 'string' && typeof content === 'string';
      const joined = bothText ? old + content : Buffer.concat([toBytes(old), toBytes(content)]);
      return { content: joined, size: file.size + sizeOf(content) };
    });
  }

  allocate(path: string, bytes: number): void {
    this.#change(path, '', () => ({ content: '', size: bytes }));
  }

  list(path: string): string[] {
    const place = this.#existing(path, 'open');
    if (place.node.kind !== 'folder') throw new FileError('ENOTDIR', 'open', path);
    if (!permits(place.node, this.#user, 'read')) throw new FileError('EACCES', 'open', path);
    const mounted = [...this.disk.mounts.keys()].filter((point) => parentOf(point) === place.path).map(baseName);
    return [...new Set([...place.node.entries.keys(), ...mounted])].sort(compareText);
  }

  makeFolder(path: string, options: { mode?: number } = {}): void {
    const absolute = this.resolve(path);
    checkDepth(absolute, 'mkdir');
    const found = this.disk.locate(absolute, this.#user, true);
    if (found === 'ENOENT') this.makeFolder(parentOf(absolute));
    const place = typeof found === 'string' || path === '' ? this.#locate(path, 'mkdir') : found;
    if (place.node?.kind === 'folder') return;
    if (place.node) throw new FileError('EEXIST', 'mkdir', path);
    const { mode, uid, gid, modified } = this.attributes(options.mode ?? 0o755);
    this.#put(
      place,
      inheritGroup({ kind: 'folder', entries: new Map(), mode, uid, gid, modified }, place),
      'mkdir',
      path,
    );
  }

  remove(path: string): void {
    const found = this.disk.locate(this.resolve(path), this.#user, false);
    if (found === 'ENOENT') return;
    const place = this.#locate(path, 'remove', false);
    if (!place.node) return;
    if (place.node.kind === 'folder' && this.#user.uid !== 0) {
      for (const name of this.list(path)) this.remove(joinPath(path, name));
    }
    this.#put(place, undefined, 'remove', path);
  }

  rename(from: string, to: string): void {
    const source = this.#existing(from, 'rename', false);
    const target = this.#locate(to, 'rename', false);
    if (source.node === target.node) return;
    if (isWithin(target.path, source.path)) throw new FileError('EINVAL', 'rename', from);
    if (target.node?.kind === 'folder') {
      if (source.node.kind !== 'folder') throw new FileError('EISDIR', 'rename', to);
      if (target.node.entries.size > 0) throw new FileError('ENOTEMPTY', 'rename', to);
    }
    this.#checkEntry(target, 'rename', to);
    this.#put(source, undefined, 'rename', from);
    this.#put(target, source.node, 'rename', to);
  }

  symlink(target: string, path: string): void {
    const place = this.#locate(path, 'symlink', false);
    if (place.node) throw new FileError('EEXIST', 'symlink', path);
    this.#put(place, { kind: 'link', target, ...this.attributes(0o777) }, 'symlink', path);
  }

  chmod(path: string, mode: number): void {
    this.#setAttributes(path, 'chmod', { mode }, (node) => node.uid === this.#user.uid);
  }

  chown(path: string, { uid, gid }: { uid: number; gid: number }): void {
    const user = this.#user;
    this.#setAttributes(
      path,
      'chown',
      { uid, gid },
      (node) => node.uid === user.uid && uid === user.uid && gid === user.gid,
    );
  }

  touch(path: string, modified = this.disk.now()): void {
    this.#setAttributes(path, 'chtimes', { modified }, (node) => permits(node, this.#user, 'write'));
  }

  linkTarget(path: string): string | undefined {
    const place = this.disk.locate(this.resolve(path), this.#user, false);
    return typeof place !== 'string' && place.node?.kind === 'link' ? place.node.target : undefined;
  }

  realPath(path: string): string {
    return this.#existing(path, 'stat').path;
  }

  allows(path: string, access: Access): boolean {
    const place = this.disk.locate(this.resolve(path), this.#user, true);
    if (typeof place === 'string' || !place.node) return false;
    return permits(place.node, this.#user, access) && !(access === 'write' && place.readOnly);
  }

  protected attributes(mode: number): Attributes {
    return { mode, uid: this.#user.uid, gid: this.#user.gid, modified: this.disk.now() };
  }

  /** Puts a node in the place of whatever is at a path, making the folders on the way. */
  protected install(path: string, node: DiskNode): void {
    this.#put(this.#locateWithParents(path), node, 'open', path);
  }

  #locateWithParents(path: string): Place {
    const absolute = this.resolve(path);
    const found = this.disk.locate(absolute, this.#user, true);
    if (typeof found !== 'string' && path !== '') return found;
    this.makeFolder(parentOf(absolute));
    return this.#locate(path, 'open');
  }

  #locate(path: string, operation: string, followLast = true): Place {
    const place = path === '' ? 'ENOENT' : this.disk.locate(this.resolve(path), this.#user, followLast);
    if (typeof place === 'string') throw new FileError(place, operation, path);
    return place;
  }

  #existing(path: string, operation: string, followLast = true): Place & { node: DiskNode } {
    const place = this.#locate(path, operation, followLast);
    if (!place.node) throw new FileError('ENOENT', operation, path);
    return place as Place & { node: DiskNode };
  }

  #content(path: string): Content {
    if (path === '/dev/null') return '';
    if (isEndless(path)) return readEndless(path, `${this.disk.now()}/${this.disk.endlessReads++}`);
    const { node, disk } = this.#existing(path, 'open');
    if (!permits(node, this.#user, 'read')) throw new FileError('EACCES', 'open', path);
    if (node.kind === 'device') return node.device.read();
    if (node.kind !== 'file') throw new FileError('EISDIR', 'read', path);
    const content = disk.contentOf(node);
    if (node.size > LIMITS.fileBytes) throw new FileError('EFBIG', 'read', path);
    return content === '' && node.size > 0 ? new Uint8Array(node.size) : content;
  }

  #change(
    path: string,
    written: Content,
    update: (file: FileNode, disk: Disk) => { content: Content; size: number },
  ): void {
    if (path === '/dev/null') return;
    const place = this.#locate(path, 'open');
    const node = place.node ?? { kind: 'file', content: '', size: 0, ...this.attributes(0o644) };
    if (node.kind === 'folder' || node.kind === 'link' || path.endsWith('/'))
      throw new FileError('EISDIR', 'open', path);
    if (place.readOnly) throw new FileError('EROFS', 'open', path);
    if (!permits(node, this.#user, 'write')) throw new FileError('EACCES', 'open', path);
    if (node.kind === 'device') {
      if (written.length > 0) node.device.write?.(toText(written));
      return;
    }
    if (!place.node) this.#checkEntry(place, 'open', path);
    const { content, size } = update(node, place.disk);
    if (size > LIMITS.fileBytes && content.length > 0) throw new FileError('EFBIG', 'write', path);
    const growth = (content === '' ? 0 : size) - bytesHeld(node);
    // Small files are still written, so that the machine goes on working.
    if (growth > 0 && size > SMALL_FILE && place.disk.held + growth > LIMITS.diskBytes) {
      throw abortAt(`${LIMITS.diskBytes / 2 ** 20} MB of files on one disk`);
    }
    place.disk.take(size - node.size, path);
    place.disk.held += growth;
    node.content = content;
    node.size = size;
    node.modified = this.disk.now();
    if (!place.node) place.parent?.entries.set(place.name, inheritGroup(node, place));
    place.disk.announce(place.diskPath);
  }

  /** Adding or removing a name is a change to the folder, so the folder's permissions decide. */
  #checkEntry({ parent, node, readOnly, path: found }: Place, operation: string, path: string): void {
    if (readOnly) throw new FileError('EROFS', operation, path);
    if (!parent || (node && this.disk.mounts.has(found))) throw new FileError('EBUSY', operation, path);
    if (!permits(parent, this.#user, 'write')) throw new FileError('EACCES', operation, path);
    const isGuarded = node && parent.mode & STICKY && ![0, node.uid, parent.uid].includes(this.#user.uid);
    if (isGuarded) throw new FileError('EPERM', operation, path);
  }

  #put(place: Place, node: DiskNode | undefined, operation: string, path: string): void {
    this.#checkEntry(place, operation, path);
    place.disk.used += bytesUnder(node) - bytesUnder(place.node);
    place.disk.held += bytesHeld(node) - bytesHeld(place.node);
    if (node) place.parent?.entries.set(place.name, node);
    else place.parent?.entries.delete(place.name);
    place.disk.announce(place.diskPath);
  }

  #setAttributes(
    path: string,
    operation: string,
    change: Partial<Attributes>,
    isAllowed: (node: DiskNode) => boolean,
  ): void {
    const place = this.#existing(path, operation);
    if (place.readOnly) throw new FileError('EROFS', operation, path);
    if (this.#user.uid !== 0 && !isAllowed(place.node)) throw new FileError('EPERM', operation, path);
    Object.assign(place.node, change);
    place.disk.announce(place.diskPath);
  }
}
