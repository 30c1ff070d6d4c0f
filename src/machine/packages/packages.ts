import type { FileSystem } from '../../shell/files.ts';
import { baseName } from '../../shell/paths.ts';
import type { Services } from '../systemd/services.ts';
import { binaryContent } from './binaries.ts';
import { CATALOGUE } from './catalogue.ts';
import { compareVersions, configuredRepositories, type Offer, offersOf } from './repositories.ts';

export const COMMAND_FOLDERS = ['/usr/bin', '/usr/sbin', '/usr/local/bin', '/usr/local/sbin'];

const PACKAGED_COMMANDS = new Set([...CATALOGUE.values()].flatMap(({ binaries = [] }) => binaries.map(baseName)));

/** dpkg's record of what is installed, and apt's lists of what could be. */
export class Packages {
  /** The packages that apt leaves alone. */
  readonly held = new Set<string>();
  readonly #installed = new Map<string, string>();
  readonly #files: FileSystem;
  readonly #services: Services;
  readonly #currentRelease: string;
  #offers: Offer[] = [];

  constructor(files: FileSystem, services: Services, currentRelease: string) {
    this.#files = files;
    this.#services = services;
    this.#currentRelease = currentRelease;
  }

  /** Each package's version, such as `1.34.3-1.1`. */
  get installed(): ReadonlyMap<string, string> {
    return this.#installed;
  }

  /** False for a command whose package is missing, or whose file is gone. */
  hasCommand(command: string): boolean {
    return (
      !PACKAGED_COMMANDS.has(command) || COMMAND_FOLDERS.some((folder) => this.#files.stat(`${folder}/${command}`))
    );
  }

  /** `apt update`: until it runs, a changed source list has no effect. */
  update(): { repository: string; isFound: boolean }[] {
    const fetched = configuredRepositories(this.#files).map((repository) => ({
      repository,
      offers: offersOf(repository, this.#currentRelease),
    }));
    this.#offers = fetched.flatMap(({ offers }) => offers ?? []);
    return fetched.map(({ repository, offers }) => ({ repository, isFound: offers !== undefined }));
  }

  /** Newest first. */
  offers(name: string): Offer[] {
    return this.#offers.filter((offer) => offer.name === name).sort((a, b) => compareVersions(b.version, a.version));
  }

  /** The version that a plain install would end with. */
  candidate(name: string): string | undefined {
    const versions = [this.offers(name)[0]?.version, this.#installed.get(name)];
    return versions
      .filter((version) => version !== undefined)
      .sort(compareVersions)
      .at(-1);
  }

  upgradable(): string[] {
    return [...this.#installed]
      .filter(([name, version]) => this.candidate(name) !== version)
      .map(([name]) => name)
      .sort();
  }

  pathsOf(name: string): string[] {
    const { binaries = [], files = {} } = CATALOGUE.get(name) ?? {};
    return [...binaries, ...Object.keys(files)];
  }

  /** Puts one package's files in place. A service that is running goes on with its old binary until it is restarted. */
  install(name: string, version: string): void {
    const { binaries = [], files = {}, service } = CATALOGUE.get(name) ?? {};
    const isNew = !this.#installed.has(name);
    for (const path of binaries)
      this.#files.write(path, binaryContent({ name: baseName(path), version }), { parents: true, mode: 0o755 });
    for (const [path, content] of Object.entries(files)) {
      if (!path.startsWith('/etc/') || !this.#files.stat(path)) this.#files.write(path, content, { parents: true });
    }
    this.#installed.set(name, version);
    if (!isNew) return;
    if (Object.keys(files).some((path) => path.includes('/systemd/'))) this.#services.reload();
    if (service?.enable) this.#services.setEnabled(service.name, true);
    if (service?.start) this.#services.start(service.name);
  }

  remove(name: string, options: { purge: boolean }): void {
    const service = CATALOGUE.get(name)?.service;
    if (service) {
      this.#services.stop(service.name);
      this.#services.setEnabled(service.name, false);
    }
    for (const path of this.pathsOf(name)) if (options.purge || !path.startsWith('/etc/')) this.#files.remove(path);
    this.#installed.delete(name);
    this.held.delete(name);
    this.#services.reload();
  }
}
