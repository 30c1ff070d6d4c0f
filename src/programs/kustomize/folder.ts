import { FileError, type Files } from '../../shell/files.ts';
import { KustomizeError } from './error.ts';

const FILE_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export interface Surroundings {
  files: Files;
  /** Lets a kustomization read files above its own folder. */
  unrestricted?: boolean;
  warn(line: string): void;
  /** Told the real path of each folder that the build takes in. */
  onFolder?(path: string): void;
}

function missingText(given: string, absolute: string): string {
  return `evalsymlink failure on '${given}' : lstat ${absolute}: no such file or directory`;
}

/** A kustomization's folder, which is all that it may read. */
export class Folder {
  readonly path: string;
  readonly surroundings: Surroundings;
  readonly #parent: Folder | undefined;

  constructor(surroundings: Surroundings, given: string, parent?: Folder) {
    const { files } = surroundings;
    const kind = files.stat(given)?.kind;
    if (!kind)
      throw new KustomizeError(
        `must build at directory: not a valid directory: ${missingText(given, files.resolve(given))}`,
      );
    if (kind === 'file') throw new KustomizeError(`must build at directory: '${given}': file is not directory`);
    this.path = files.realPath(given);
    this.surroundings = surroundings;
    this.#parent = parent;
    surroundings.onFolder?.(this.path);
    for (let visited = parent; visited; visited = visited.#parent) {
      if (`${visited.path}/`.startsWith(`${this.path}/`)) {
        throw new KustomizeError(
          `cycle detected: candidate root '${this.path}' contains visited root '${visited.path}'`,
        );
      }
    }
  }

  child(path: string): Folder {
    if (path.startsWith('/')) throw new KustomizeError(`new root '${path}' cannot be absolute`);
    return new Folder(this.surroundings, this.#resolve(path), this);
  }

  read(path: string): string {
    const { files, unrestricted } = this.surroundings;
    const absolute = this.#resolve(path);
    const kind = files.stat(absolute)?.kind;
    if (!kind) throw new KustomizeError(missingText(absolute, absolute));
    if (kind === 'folder') throw new KustomizeError(`'${absolute}' must resolve to a file`);
    if (!unrestricted && !files.realPath(absolute).startsWith(`${this.path}/`)) {
      throw new KustomizeError(`security; file '${absolute}' is not in or below '${this.path}'`);
    }
    try {
      return files.read(absolute);
    } catch (error) {
      throw error instanceof FileError ? new KustomizeError(error.message) : error;
    }
  }

  readKustomization(): string {
    const [name, another] = FILE_NAMES.filter((candidate) => this.surroundings.files.stat(this.#resolve(candidate)));
    if (another) throw new KustomizeError(`Found multiple kustomization files under: ${this.path}`);
    if (name) return this.read(name);
    throw new KustomizeError(
      `unable to find one of 'kustomization.yaml', 'kustomization.yml' or 'Kustomization' in directory '${this.path}'`,
    );
  }

  #resolve(path: string): string {
    return this.surroundings.files.resolve(path.startsWith('/') ? path : `${this.path}/${path}`);
  }
}
