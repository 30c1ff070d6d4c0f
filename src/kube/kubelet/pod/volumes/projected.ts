import { posix } from 'node:path';
import { fnv32 } from '../../../../base/random.ts';
import type { FileSystem } from '../../../../shell/files.ts';
import { createFileSystem } from '../../../../shell/memory-file-system.ts';
import type { ProjectedVolumeSource } from '../../../api/generated/types.ts';
import type { Location } from '../../runtime/disk.ts';
import type { Sandbox } from '../sandbox.ts';
import { asProjected, type ProjectedFile, projectedFiles } from './projections.ts';
import { DISK_FOLDER_MODE, MEMORY_FOLDER_MODE, type ReadyVolume, shareFolder, type VolumeType } from './volume.ts';

const FOLDER = '/volume';
const GROUP_READ = 0o440;

class ProjectedVolume implements ReadyVolume {
  readonly readOnly = true;
  readonly #sandbox: Sandbox;
  readonly #source: ProjectedVolumeSource;
  readonly #folderMode: number;
  #writtenAt: number;
  #content: ProjectedFile[] = [];
  #live: FileSystem | undefined;

  constructor(sandbox: Sandbox, source: ProjectedVolumeSource, folderMode: number) {
    this.#sandbox = sandbox;
    this.#source = source;
    this.#folderMode = folderMode;
    this.#writtenAt = sandbox.surroundings.clock.now();
    this.refresh();
  }

  /** A sub-path is bound to the files as they are now, which is why it never sees an update. */
  open(subPath: string | undefined): Location {
    if (!subPath) {
      this.#live ??= this.#copy();
      return { files: this.#live, path: FOLDER };
    }
    const files = this.#copy();
    const path = posix.join(FOLDER, subPath);
    if (!files.stat(path)) files.makeFolder(path);
    return { files, path: files.realPath(path) };
  }

  refresh(): void {
    const content = (this.#source.sources ?? []).flatMap((source) => projectedFiles(this.#sandbox, source));
    if (this.#content.length > 0 && signatureOf(content) === signatureOf(this.#content)) return;
    this.#content = content;
    this.#writtenAt = this.#sandbox.surroundings.clock.now();
    if (!this.#live) return;
    for (const name of this.#live.list(FOLDER)) this.#live.remove(`${FOLDER}/${name}`);
    this.#fill(this.#live);
  }

  #copy(): FileSystem {
    const files = createFileSystem(() => this.#writtenAt);
    files.makeFolder(FOLDER, { mode: this.#folderMode });
    this.#fill(files);
    return files;
  }

  /** The kubelet writes a new folder each time, and swaps one link, so that all files change together. */
  #fill(files: FileSystem): void {
    const gid = this.#sandbox.pod.spec.securityContext?.fsGroup;
    const stamp = new Date(this.#writtenAt).toISOString().slice(0, 19).replace(/\D/g, '_');
    const version = `..${stamp}.${fnv32(`${this.#sandbox.pod.metadata.uid}${stamp}`)}`;
    if (gid !== undefined) shareFolder({ files, path: FOLDER }, gid);
    files.makeFolder(`${FOLDER}/${version}`);
    files.symlink(version, `${FOLDER}/..data`);
    for (const { path, content, mode: asked = this.#source.defaultMode ?? 0o644 } of this.#content) {
      const target = posix.join(FOLDER, version, path);
      const mode = gid === undefined ? asked : asked | GROUP_READ;
      if (typeof content === 'function') files.writeLazily(target, content, { mode });
      else files.write(target, content, { mode, parents: true });
      if (gid !== undefined) files.chown(target, { uid: 0, gid });
      const [top = ''] = posix.normalize(path).split('/');
      if (!files.linkTarget(`${FOLDER}/${top}`)) files.symlink(`..data/${top}`, `${FOLDER}/${top}`);
    }
  }
}

/** A token, which is fetched when it is read, counts as unchanged. */
function signatureOf(files: readonly ProjectedFile[]): string {
  return JSON.stringify(
    files.map(({ path, content }) => [path, typeof content === 'function' || content.toString('base64')]),
  );
}

export const projected: VolumeType = (volume, sandbox) => {
  const source = asProjected(volume);
  return source && new ProjectedVolume(sandbox, source, volume.configMap ? DISK_FOLDER_MODE : MEMORY_FOLDER_MODE);
};
