import { Listeners } from '../../base/listeners.ts';
import { baseName } from '../../shell/paths.ts';
import { dropInFiles } from '../config-files.ts';
import type { Daemon } from './daemon.ts';
import { Service, type ServiceHost } from './service.ts';
import { readUnit, servicesIn, settingOf, UNIT_FOLDERS } from './unit-file.ts';

export const ENABLED_FOLDER = '/etc/systemd/system/multi-user.target.wants';

export type Enablement = 'enabled' | 'disabled' | 'masked' | 'static';

/** systemd. Names are given without `.service`. */
export class Services {
  /** Told whenever a service changes state. */
  readonly changes = new Listeners<[name: string]>();
  readonly #host: ServiceHost;
  readonly #services = new Map<string, Service>();
  readonly #daemons = new Map<string, Daemon>();

  constructor(host: Omit<ServiceHost, 'daemons' | 'changes'>) {
    this.#host = { ...host, daemons: this.#daemons, changes: this.changes };
    host.processes.addSource(() => [...this.#services.values()].flatMap(({ process }) => process ?? []));
  }

  /** Says what a binary does, from its next start on. */
  defineDaemon(binary: string, daemon: Daemon): void {
    this.#daemons.set(binary, daemon);
  }

  isActive(name: string): boolean {
    return this.#services.get(name)?.isActive ?? false;
  }

  /** A unit is read when it is first asked for, and then only by `reload`. */
  find(name: string): Service | undefined {
    const service = this.#services.get(name) ?? new Service(name, this.#host);
    service.unit ??= readUnit(this.#host.files, name);
    if (!service.unit && service.state === 'dead') return undefined;
    this.#services.set(name, service);
    return service;
  }

  list(): Service[] {
    const names = dropInFiles(this.#host.files, UNIT_FOLDERS, '.service').map((path) =>
      baseName(path).replace(/\.service$/, ''),
    );
    return names.flatMap((name) => this.find(name) ?? []);
  }

  /** `systemctl daemon-reload`. */
  reload(): void {
    for (const service of this.#services.values()) service.load(readUnit(this.#host.files, service.name));
  }

  needsReload(name: string): boolean {
    return this.find(name)?.unit?.text !== readUnit(this.#host.files, name)?.text;
  }

  /** Gives the reason, in systemd's words, where the unit cannot even be tried. */
  start(name: string, waiting: readonly string[] = []): string | undefined {
    const problem = this.#problemWith(name);
    const service = this.find(name);
    if (problem || !service || waiting.includes(name)) return problem;
    for (const wanted of servicesIn(service.unit, 'Unit.Wants')) this.start(wanted, [...waiting, name]);
    for (const required of servicesIn(service.unit, 'Unit.Requires')) {
      const blocker = this.start(required, [...waiting, name]);
      if (blocker) return blocker;
    }
    service.start();
    return undefined;
  }

  stop(name: string): void {
    this.find(name)?.stop();
    for (const other of this.#services.values()) {
      if (other.isActive && servicesIn(other.unit, 'Unit.Requires').includes(name)) this.stop(other.name);
    }
  }

  restart(name: string): string | undefined {
    if (!this.#problemWith(name)) this.find(name)?.stop();
    return this.start(name);
  }

  enablementOf(name: string): Enablement | undefined {
    const unit = readUnit(this.#host.files, name);
    if (!unit) return undefined;
    if (unit.isMasked) return 'masked';
    if (this.#host.files.linkTarget(`${ENABLED_FOLDER}/${name}.service`)) return 'enabled';
    return settingOf(unit, 'Install.WantedBy') ? 'disabled' : 'static';
  }

  setEnabled(name: string, isEnabled: boolean): void {
    const { files } = this.#host;
    const link = `${ENABLED_FOLDER}/${name}.service`;
    const path = readUnit(files, name)?.path;
    files.makeFolder(ENABLED_FOLDER);
    files.remove(link);
    if (isEnabled && path) files.symlink(path, link);
  }

  wake(): void {
    for (const service of this.#services.values()) service.wake();
  }

  shutDown(): void {
    for (const service of [...this.#services.values()].reverse()) service.stop();
  }

  boot(): void {
    this.reload();
    for (const { name } of this.list()) if (this.enablementOf(name) === 'enabled') this.start(name);
  }

  #problemWith(name: string): string | undefined {
    const unit = this.find(name)?.unit;
    if (!unit) return `Unit ${name}.service not found.`;
    if (unit.isMasked) return `Unit ${name}.service is masked.`;
    return this.find(name)?.settingProblem && `Unit ${name}.service has a bad unit file setting.`;
  }
}
