import type { BufferEncoding, FsStat, IFileSystem } from 'just-bash';
import { type Content, toBytes } from '../bytes.ts';
import { FileError, type Files } from '../files.ts';
import { joinPath, parentOf, resolvePath } from '../paths.ts';

type Encoding = BufferEncoding | { encoding?: BufferEncoding | null } | undefined;

function encodingOf(options: Encoding): BufferEncoding {
  return (typeof options === 'string' ? options : options?.encoding) ?? 'utf8';
}

function encoded(content: Content, options: Encoding): Content {
  return typeof content === 'string' ? Buffer.from(content, encodingOf(options)) : content;
}

function statOf(files: Files, path: string): FsStat {
  const identity = files.realPath(path);
  const { kind, mode = 0, size = 0, modified = 0 } = files.stat(path) ?? {};
  return {
    isFile: kind === 'file',
    isDirectory: kind === 'folder',
    isSymbolicLink: false,
    mode,
    size,
    mtime: new Date(modified),
    identity,
  };
}

export function copyTree(from: Files, source: string, to: Files, target: string): void {
  const stat = from.stat(source);
  if (stat?.kind !== 'folder') {
    const content = from.readBytes(source);
    to.write(target, content, stat && !to.stat(target) ? { mode: stat.mode } : {});
    return;
  }
  const names = from.list(source);
  to.makeFolder(target, { mode: stat.mode });
  for (const name of names) {
    const link = from.linkTarget(joinPath(source, name));
    if (link === undefined) copyTree(from, joinPath(source, name), to, joinPath(target, name));
    else if (!to.linkTarget(joinPath(target, name))) to.symlink(link, joinPath(target, name));
  }
}

/** Our files as just-bash's tools want them. They word most failures as a missing file, so `onError` hears the truth. */
export function libraryFiles(
  files: Files,
  onError: (error: FileError) => void,
  onRead: (bytes: Uint8Array) => Uint8Array,
): IFileSystem {
  function attempt<Args extends unknown[], Result>(
    work: (...args: Args) => Result,
  ): (...args: Args) => Promise<Result> {
    return async (...args) => {
      try {
        return work(...args);
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        onError(error);
        throw new Error(`${error.code}: ${error.reason}, '${error.path}'`);
      }
    };
  }
  return {
    readFile: attempt((path, options) => toBytes(onRead(files.readBytes(path))).toString(encodingOf(options))),
    readFileBuffer: attempt((path) => onRead(files.readBytes(path))),
    writeFile: attempt((path, content, options) => files.write(path, encoded(content, options))),
    appendFile: attempt((path, content, options) => files.append(path, encoded(content, options))),
    exists: attempt((path) => files.stat(path) !== undefined),
    stat: attempt((path) => statOf(files, path)),
    lstat: attempt((path) => {
      const target = files.linkTarget(path);
      if (target === undefined) return statOf(files, path);
      return {
        ...statOf(files, parentOf(path)),
        identity: path,
        isDirectory: false,
        isSymbolicLink: true,
        mode: 0o777,
        size: target.length,
      };
    }),
    mkdir: attempt((path) => files.makeFolder(path)),
    readdir: attempt((path) => files.list(path)),
    rm: attempt((path) => files.remove(path)),
    cp: attempt((source, target) => copyTree(files, source, files, target)),
    mv: attempt((source, target) => files.rename(source, target)),
    chmod: attempt((path, mode) => files.chmod(path, mode)),
    symlink: attempt((target, path) => files.symlink(target, path)),
    link: () => Promise.reject(new Error('hard links are not simulated')),
    readlink: attempt((path) => {
      const target = files.linkTarget(path);
      if (target === undefined) throw new FileError('EINVAL', 'readlink', path);
      return target;
    }),
    realpath: attempt((path) => files.realPath(path)),
    utimes: attempt((path, _, modified) => files.touch(path, modified.getTime())),
    resolvePath,
    getAllPaths: () => [],
  };
}
