import { lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../../base/limits.ts';
import { baseName, joinPath } from '../../shell/paths.ts';
import type { EditSession } from './launch.ts';

const LOOK_INTERVAL = 50;
/** The swap files, locks and backups of various editors. */
const SCRATCH_FILE = /^\.?#|~$|\.(sw.|tmp)$/;
const MOST_NEIGHBOURS = 30;

/** The file's own name, less whatever a real file system or command interpreter would give a meaning to. */
function copyName(simulatedPath: string): string {
  const name = baseName(simulatedPath)
    .replace(/^-|[^\p{L}\p{N}._-]/gu, '_')
    .slice(-60);
  return /^\.*$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}_` : name;
}

/**
 * Real copies of simulated files in one folder, for an editor that cannot be taught to ask for them. Each write there
 * is passed on, and a new file goes to the shell's folder.
 */
export class Copies {
  readonly path: string;
  readonly #session: EditSession;
  /** All three by the name of the copy. */
  readonly #originals = new Map<string, string>();
  readonly #stampsSeen = new Map<string, string>();
  readonly #stampsPassedOn = new Map<string, string>();
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(session: EditSession) {
    this.#session = session;
    this.path = session.folder.folder('edit');
    session.every(LOOK_INTERVAL, () => this.#look(false));
  }

  /** Copies the files that were named, and the first few of the shell's folder. Gives the names of the former. */
  async fill(): Promise<string[]> {
    const names = await this.#addNamed();
    await this.#addNeighbours();
    return names;
  }

  async finish(): Promise<void> {
    this.#look(true);
    await this.#lastWrite;
  }

  async #addNamed(): Promise<string[]> {
    const { request, options } = this.#session;
    if (request.path === '') return [];
    if (request.refusal) options.onNotice(`${request.path}: ${request.refusal}`);
    const names = [this.#add(request.path, request.content, !request.refusal && !request.isReadOnly)];
    for (const other of request.otherPaths) {
      const found = await options.call({ kind: 'read', path: other });
      if (found.kind === 'file') names.push(this.#add(other, found.content, found.isWritable && !request.isReadOnly));
      else names.push(this.#add(other, '', found.kind === 'missing'));
    }
    return names;
  }

  async #addNeighbours(): Promise<void> {
    const { request, options } = this.#session;
    const folder = await options.call({ kind: 'read', path: request.cwd });
    const names = folder.kind === 'folder' ? folder.names : [];
    const plain = names.filter((name) => name === copyName(name) && !name.startsWith('.') && !this.#isTaken(name));
    for (const name of plain.slice(0, MOST_NEIGHBOURS)) {
      const original = joinPath(request.cwd, name);
      const found = await options.call({ kind: 'read', path: original });
      if (found.kind === 'file') this.#add(original, found.content, found.isWritable);
    }
  }

  /** Some real disks do not tell capitals from small letters. */
  #isTaken(name: string): boolean {
    return [...this.#originals.keys()].some((taken) => taken.toLowerCase() === name.toLowerCase());
  }

  #add(original: string, content: string, isWritable: boolean): string {
    let name = copyName(original);
    for (let number = 2; this.#isTaken(name); number++) name = `${number}-${copyName(original)}`;
    writeFileSync(path.join(this.path, name), content, { mode: isWritable ? 0o600 : 0o400 });
    this.#originals.set(name, original);
    this.#stampsPassedOn.set(name, this.#stampOf(name) ?? '');
    return name;
  }

  #stampOf(name: string): string | undefined {
    const stat = lstatSync(path.join(this.path, name), { throwIfNoEntry: false });
    return stat?.isFile() ? `${stat.ino} ${stat.size} ${stat.mtimeMs}` : undefined;
  }

  /** A file may be half written, so it must look the same twice. */
  #look(isLast: boolean): void {
    for (const name of readdirSync(this.path)) {
      const stamp = this.#originals.has(name) || !SCRATCH_FILE.test(name) ? this.#stampOf(name) : undefined;
      if (stamp === undefined || stamp === this.#stampsPassedOn.get(name)) continue;
      if (isLast || stamp === this.#stampsSeen.get(name)) {
        this.#stampsPassedOn.set(name, stamp);
        this.#passOn(name);
      }
      this.#stampsSeen.set(name, stamp);
    }
  }

  #passOn(name: string): void {
    const copy = path.join(this.path, name);
    if (lstatSync(copy).size > LIMITS.fileBytes) {
      this.#session.options.onNotice(`Not written: File too large (${name})`);
      return;
    }
    const content = readFileSync(copy, 'utf8');
    this.#lastWrite = this.#lastWrite.then(() => this.#write(name, content));
  }

  async #write(name: string, content: string): Promise<void> {
    const { request, options } = this.#session;
    const wanted = this.#originals.get(name) ?? joinPath(request.cwd, name);
    let original = wanted;
    // The editor did not know of a file that was not copied, and so could not ask before replacing it.
    while (!this.#originals.has(name) && (await options.call({ kind: 'read', path: original })).kind === 'file') {
      original += '.new';
    }
    this.#originals.set(name, original);
    const reply = await options.call({ kind: 'write', path: original, content, mode: 'rescue' });
    if (reply.kind === 'refused') options.onNotice(`Not written: ${reply.reason}`);
    else options.onNotice(original === wanted ? undefined : `${name} exists, so your text is in ${original}`);
  }
}
