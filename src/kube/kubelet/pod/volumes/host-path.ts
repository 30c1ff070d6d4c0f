import { posix } from 'node:path';
import type { FileSystem } from '../../../../shell/files.ts';
import type { HostPathVolumeSource } from '../../../api/generated/types.ts';
import type { Location } from '../../runtime/disk.ts';
import { SetupError } from '../sandbox.ts';
import type { VolumeType } from './volume.ts';

const HOST_PATH_CHECKS = new Map([
  ['Directory', { kind: 'folder', noun: 'directory' }],
  ['DirectoryOrCreate', { kind: 'folder', noun: 'directory' }],
  ['File', { kind: 'file', noun: 'file' }],
  ['FileOrCreate', { kind: 'file', noun: 'file' }],
  ['Socket', { kind: 'file', noun: 'socket file' }],
  ['CharDevice', { kind: 'file', noun: 'character device' }],
  ['BlockDevice', { kind: 'file', noun: 'block device' }],
]);

/** A sub-path that does not exist yet is made as a folder. */
export function locate(files: FileSystem, root: string, subPath = '', mode?: number): Location {
  const path = posix.join(root, subPath);
  for (const folder of [root, path]) if (!files.stat(folder)) files.makeFolder(folder, { mode });
  return { files, path };
}

export function prepareHostPath(files: FileSystem, { path, type = '' }: HostPathVolumeSource): void {
  if (!files.stat(path)) {
    if (type === 'FileOrCreate') files.write(path, '');
    else if (type === 'DirectoryOrCreate') files.makeFolder(path);
  }
  const check = HOST_PATH_CHECKS.get(type);
  if (check && files.stat(path)?.kind !== check.kind) {
    throw new SetupError(`hostPath type check failed: ${path} is not a ${check.noun}`);
  }
}

/** Without a type it is the runtime that makes a missing folder, which is too late for a sub-path. */
export function openHostPath(files: FileSystem, root: string, subPath: string | undefined): Location {
  if (subPath && !files.stat(root)) throw new SetupError(`stat ${root}: no such file or directory`);
  return locate(files, root, subPath);
}

export const hostPath: VolumeType = ({ hostPath: source }, { host: { machine } }) => {
  if (!source) return undefined;
  prepareHostPath(machine.files, source);
  return { readOnly: false, open: (subPath) => openHostPath(machine.files, source.path, subPath) };
};
