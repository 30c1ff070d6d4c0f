import { posix } from 'node:path';
import type { FileSystem } from '../../../../shell/files.ts';
import { createFileSystem } from '../../../../shell/memory-file-system.ts';
import type { ProjectedVolumeSource } from '../../../api/generated/types.ts';
import type { Location } from '../../runtime/disk.ts';
import type { Sandbox } from '../sandbox.ts';
import { asProjected, type ProjectedFile, projectedFiles } from './projections.ts';
import type { ReadyVolume, VolumeType } from './volume.ts';

const FOLDER = '/volume';
const GROUP_READ = 0o440;

class ProjectedVolume implements ReadyVolume {
  readonly readOnly = true;
  readonly #sandbox: Sandbox;
  readonly #source: ProjectedVolumeSource;
  #content: ProjectedFile[] = [];
  #live: FileSystem | undefined;

  constructor(sandbox: Sandbox, source: ProjectedVolumeSource) {
    this.#sandbox = sandbox;
    this.#source = source;
    this.refresh();
  }

  /** A sub-path is a copy, which is why it never sees an update. */
  open(subPath: string | undefined): Location {
    if (!subPath) {
      this.#live ??= this.#copy();
      return { files: this.#live, path: FOLDER };
    }
    const files = this.#copy();
    const path = posix.join(FOLDER, subPath);
    if (!files.stat(path)) files.makeFolder(path);
    return { files, path };
  }

  refresh(): void {
    this.#content = (this.#source.sources ?? []).flatMap((source) => projectedFiles(this.#sandbox, source));
    if (!this.#live) return;
    for (const name of this.#live.list(FOLDER)) this.#live.remove(`${FOLDER}/${name}`);
    this.#fill(this.#live);
  }

  #copy(): FileSystem {
    const files = createFileSystem(() => this.#sandbox.surroundings.clock.now());
    files.makeFolder(FOLDER);
    this.#fill(files);
    return files;
  }

  #fill(files: FileSystem): void {
    const gid = this.#sandbox.pod.spec.securityContext?.fsGroup;
    for (const { path, content, mode: asked = this.#source.defaultMode ?? 0o644 } of this.#content) {
      const target = posix.join(FOLDER, path);
      const mode = gid === undefined ? asked : asked | GROUP_READ;
      if (typeof content === 'function') files.writeLazily(target, content, { mode });
      else files.write(target, content, { mode, parents: true });
      if (gid !== undefined) files.chown(target, { uid: 0, gid });
    }
  }
}

export const projected: VolumeType = (volume, sandbox) => {
  const source = asProjected(volume);
  return source && new ProjectedVolume(sandbox, source);
};
