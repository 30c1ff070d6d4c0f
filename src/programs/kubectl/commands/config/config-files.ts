import { deepEqual, isObject, type JsonObject } from '../../../../base/json.ts';
import { parseYaml } from '../../../../base/yaml/read.ts';
import { toYaml } from '../../../../base/yaml/write.ts';
import { joinPath, parentOf } from '../../../../shell/paths.ts';
import type { ClusterAccess } from '../../cluster-access.ts';
import { emptyKubeconfig } from '../../kubeconfig/kubeconfig.ts';
import { readKubeconfig } from '../../kubeconfig/loader.ts';
import { documentOf, FILE_FIELDS, SECTIONS, type Section, type Settings, settingsOf } from './settings.ts';

const PRIVATE = 0o600;

/** The kubeconfig files in force. A change goes to the file that the entry came from, and a new entry to the first. */
export class ConfigFiles {
  /** With paths as the files spell them. */
  readonly merged = settingsOf(emptyKubeconfig());
  /** The first that exists, or else the first. */
  readonly defaultPath: string;
  readonly #access: ClusterAccess;

  constructor(access: ClusterAccess) {
    this.#access = access;
    const paths = access.kubeconfigPaths;
    this.defaultPath = paths.find((path) => access.files.stat(path)) ?? paths[0] ?? '';
    for (const settings of paths.toReversed().map((path) => this.#read(path))) {
      this.merged.current = settings.current || this.merged.current;
      for (const section of SECTIONS) {
        for (const [name, entry] of settings[section]) this.merged[section].set(name, entry);
      }
    }
  }

  /** Sets these fields of an entry, which is made if need be. A file is named by its absolute path. */
  update(section: Section, name: string, fields: JsonObject): void {
    const path = this.#ownerOf((settings) => settings[section].has(name));
    const folder = joinPath(parentOf(this.#access.files.resolve(path)), '');
    const entry = { ...this.merged[section].get(name), ...fields };
    for (const field of FILE_FIELDS) {
      const file = fields[field];
      if (typeof file === 'string' && file.startsWith(folder)) entry[field] = file.slice(folder.length);
    }
    this.#change(path, (settings) => settings[section].set(name, entry));
  }

  remove(section: Section, name: string): void {
    const path = this.#ownerOf((settings) => settings[section].has(name));
    this.#change(path, (settings) => settings[section].delete(name));
  }

  renameContext(from: string, to: string): void {
    this.#change(
      this.#ownerOf(({ context }) => context.has(from)),
      ({ context }) => {
        context.set(to, context.get(from) ?? {});
        context.delete(from);
      },
    );
  }

  setCurrent(name: string): void {
    if (name === this.merged.current) return;
    this.#change(name ? this.defaultPath : this.#ownerOf(({ current }) => current !== ''), (settings) => {
      settings.current = name;
    });
  }

  #read(path: string): Settings {
    return settingsOf(readKubeconfig(this.#access.files, path) ?? emptyKubeconfig());
  }

  #ownerOf(holds: (settings: Settings) => boolean): string {
    return this.#access.kubeconfigPaths.find((path) => holds(this.#read(path))) ?? this.defaultPath;
  }

  #change(path: string, change: (settings: Settings) => void): void {
    const { files } = this.#access;
    const settings = this.#read(path);
    const before = documentOf(settings);
    change(settings);
    const after = documentOf(settings);
    if (deepEqual(before, after)) return;
    const existing = files.stat(path);
    const old = existing && parseYaml(files.read(path));
    const { preferences, extensions } = isObject(old) ? old : ({} as JsonObject);
    const kept = { extensions, preferences: deepEqual(preferences, {}) ? undefined : preferences };
    files.write(path, toYaml({ ...after, ...kept }), existing ? undefined : { mode: PRIVATE, parents: true });
  }
}
