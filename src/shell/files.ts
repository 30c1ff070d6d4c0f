export interface User {
  name: string;
  uid: number;
  gid: number;
  /** Besides `gid`. */
  groups?: readonly number[];
  home: string;
}

export const ROOT: User = { name: 'root', uid: 0, gid: 0, home: '/root' };

export interface FileStat {
  kind: 'file' | 'folder';
  size: number;
  mode: number;
  uid: number;
  gid: number;
  modified: number;
}

export type Access = 'read' | 'write' | 'execute';

/** A file that stands for something else, as those of /proc do. */
export interface Device {
  read(): string;
  write?(text: string): void;
}

const REASONS = {
  ENOENT: 'no such file or directory',
  EACCES: 'permission denied',
  EPERM: 'operation not permitted',
  EISDIR: 'is a directory',
  ENOTDIR: 'not a directory',
  EEXIST: 'file exists',
  ENOTEMPTY: 'directory not empty',
  EROFS: 'read-only file system',
  ENOSPC: 'no space left on device',
  ENAMETOOLONG: 'file name too long',
  EFBIG: 'file too large',
  EBUSY: 'device or resource busy',
  EINVAL: 'invalid argument',
  ELOOP: 'too many levels of symbolic links',
} as const;

export type FileErrorCode = keyof typeof REASONS;

/** Its message is Go's, such as `open a.yaml: permission denied`, because most simulated programs are Go programs. */
export class FileError extends Error {
  readonly code: FileErrorCode;
  readonly path: string;
  readonly reason: string;

  constructor(code: FileErrorCode, operation: string, path: string) {
    super(`${operation} ${path}: ${REASONS[code]}`);
    this.code = code;
    this.path = path;
    this.reason = REASONS[code];
  }
}

/** Files as one user sees them from one folder. Every failure is a FileError. */
export interface Files {
  /** The absolute form of a path. */
  resolve(path: string): string;
  /** Follows links; undefined where there is nothing. */
  stat(path: string): FileStat | undefined;
  read(path: string): string;
  readBytes(path: string): Uint8Array;
  /** The folder must exist, unless `parents` is set. */
  write(path: string, content: string | Uint8Array, options?: { mode?: number; parents?: boolean }): void;
  append(path: string, content: string | Uint8Array): void;
  /** The names in a folder, sorted. */
  list(path: string): string[];
  /** Makes its parents too, and accepts a folder that exists. */
  makeFolder(path: string, options?: { mode?: number }): void;
  /** Removes a folder with all that it holds, and accepts a path that does not exist. */
  remove(path: string): void;
  rename(from: string, to: string): void;
  symlink(target: string, path: string): void;
  chmod(path: string, mode: number): void;
  chown(path: string, owner: { uid: number; gid: number }): void;
  /** What a symbolic link points at; undefined for anything else. */
  linkTarget(path: string): string | undefined;
  /** The absolute path with its links followed. */
  realPath(path: string): string;
  allows(path: string, access: Access): boolean;
  /** Sets the time of the last change, to now by default. */
  touch(path: string, modified?: number): void;
  /** Makes a file of zeros, which takes room on the disk but no real memory. */
  allocate(path: string, bytes: number): void;
}

export function isFolder(files: Files, path: string): boolean {
  return files.stat(path)?.kind === 'folder';
}

/** The disk of a machine or a container. Its own methods act as root. */
export interface FileSystem extends Files {
  as(user: User, cwd?: string): Files;
  /** Shows a file or folder of another disk at `path`. */
  mount(path: string, source: FileSystem, sourcePath: string, options?: { readOnly?: boolean }): void;
  /** From now on only what is mounted on it can be written. */
  makeReadOnly(): void;
  /** A file whose content is worked out when it is first read, which keeps a new world cheap. */
  writeLazily(path: string, content: () => string, options?: { mode?: number; owner?: User }): void;
  addDevice(path: string, device: Device): void;
  /** What its own files take, without those of mounts. */
  usedBytes(): number;
  /** Writes that would take `usedBytes` past this fail. */
  setCapacity(bytes: number): void;
  /** Calls back with the absolute path of each change at or below `path`. Returns a way to stop. */
  watch(path: string, listener: (changed: string) => void): () => void;
}
