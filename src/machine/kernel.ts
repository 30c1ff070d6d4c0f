import { sum } from 'es-toolkit';
import { FileError, type FileSystem } from '../shell/files.ts';
import { dropInFiles, settingLines, splitSetting } from './config-files.ts';

export const KERNEL_RELEASE = '6.8.0-85-generic';

interface KernelModule {
  size: number;
  needs?: string;
  /** The settings that exist only while it is loaded. */
  settings?: Readonly<Record<string, string>>;
}

export const MODULES: ReadonlyMap<string, KernelModule> = new Map(
  Object.entries<KernelModule>({
    overlay: { size: 212_992 },
    bridge: { size: 421_888 },
    br_netfilter: {
      size: 32_768,
      needs: 'bridge',
      settings: {
        'net.bridge.bridge-nf-call-arptables': '1',
        'net.bridge.bridge-nf-call-ip6tables': '1',
        'net.bridge.bridge-nf-call-iptables': '1',
      },
    },
    nf_conntrack: { size: 196_608, settings: { 'net.netfilter.nf_conntrack_max': '65536' } },
    nf_nat: { size: 61_440, needs: 'nf_conntrack' },
    nf_tables: { size: 372_736 },
    ip_tables: { size: 32_768 },
    ip_vs: { size: 221_184, needs: 'nf_conntrack' },
    ip_vs_rr: { size: 12_288, needs: 'ip_vs' },
    ip_vs_sh: { size: 12_288, needs: 'ip_vs' },
    ip_vs_wrr: { size: 12_288, needs: 'ip_vs' },
    veth: { size: 45_056 },
    vxlan: { size: 155_648 },
  }),
);

const BOOT_MODULES = ['ip_tables', 'nf_tables', 'nf_nat'];

const DEFAULT_SETTINGS = {
  'fs.file-max': '9223372036854775807',
  'fs.inotify.max_user_instances': '128',
  'fs.inotify.max_user_watches': '29677',
  'kernel.panic': '0',
  'kernel.panic_on_oops': '0',
  'kernel.pid_max': '4194304',
  'net.core.somaxconn': '4096',
  'net.ipv4.conf.all.forwarding': '0',
  'net.ipv4.conf.all.rp_filter': '2',
  'net.ipv4.ip_forward': '0',
  'net.ipv4.ip_local_port_range': '32768\t60999',
  'net.ipv6.conf.all.disable_ipv6': '0',
  'net.ipv6.conf.all.forwarding': '0',
  'net.ipv6.conf.default.forwarding': '0',
  'vm.max_map_count': '1048576',
  'vm.overcommit_memory': '0',
  'vm.swappiness': '60',
};

export function settingPath(name: string): string {
  return `/proc/sys/${name.replaceAll('.', '/')}`;
}

/** A name may be written with slashes, and in a file with a dash in front, which only says that it may fail. */
export function readKernelSetting(line: string): [name: string, value: string | undefined] {
  const [written, value] = splitSetting(line);
  return [written.replace(/^-/, '').replaceAll('/', '.'), value];
}

/** A module after all that it needs; nothing for one that does not exist. */
function withNeeds(name: string): string[] {
  const module = MODULES.get(name);
  if (!module) return [];
  return [...(module.needs ? withNeeds(module.needs) : []), name];
}

export interface KernelState {
  modules: ReadonlySet<string>;
  settings: ReadonlyMap<string, string>;
  swaps: ReadonlyMap<string, number>;
}

/** Modules, sysctl settings and swap: what is in force now, which a reboot sets again from /etc. */
export class Kernel implements KernelState {
  readonly modules = new Set<string>();
  /** The size of each swap file that is on. */
  readonly swaps = new Map<string, number>();
  readonly #settings = new Map<string, string>();
  readonly #files: FileSystem;

  constructor(files: FileSystem) {
    this.#files = files;
  }

  get settings(): ReadonlyMap<string, string> {
    return this.#settings;
  }

  /** Throws a FileError for an unknown name or a value that is no number. */
  set(name: string, value: string): void {
    if (!this.#settings.has(name)) throw new FileError('ENOENT', 'open', settingPath(name));
    if (!/^-?\d+(\s+\d+)*$/.test(value)) throw new FileError('EINVAL', 'write', settingPath(name));
    this.#settings.set(name, value.replace(/\s+/g, '\t'));
  }

  /** False for a module that does not exist. */
  load(name: string): boolean {
    const module = MODULES.get(name);
    if (!module || this.modules.has(name)) return module !== undefined;
    if (module.needs) this.load(module.needs);
    this.modules.add(name);
    this.#addSettings(module.settings ?? {});
    return true;
  }

  unload(name: string): void {
    this.modules.delete(name);
    for (const setting of Object.keys(MODULES.get(name)?.settings ?? {})) {
      this.#settings.delete(setting);
      this.#files.remove(settingPath(setting));
    }
  }

  usersOf(name: string): string[] {
    return [...this.modules].filter((other) => MODULES.get(other)?.needs === name);
  }

  settingFiles(): string[] {
    return [
      ...dropInFiles(this.#files, ['/etc/sysctl.d', '/run/sysctl.d', '/usr/lib/sysctl.d'], '.conf'),
      '/etc/sysctl.conf',
    ];
  }

  /** The swap files that /etc/fstab turns on. */
  configuredSwaps(): string[] {
    const rows = settingLines(this.#files, '/etc/fstab').map((line) => line.split(/\s+/));
    return rows.flatMap(([path, , type, flags]) => (path && type === 'swap' && !flags?.includes('noauto') ? path : []));
  }

  swapBytes(): number {
    return sum([...this.swaps.values()]);
  }

  /** What the files under /etc would put in force at the next boot. */
  stateAtBoot(): KernelState {
    const files = this.#files;
    const moduleFiles = [...dropInFiles(files, ['/etc/modules-load.d'], '.conf'), '/etc/modules'];
    const wanted = [...BOOT_MODULES, ...moduleFiles.flatMap((path) => settingLines(files, path))];
    const modules = new Set(wanted.flatMap(withNeeds));
    const defaults = [DEFAULT_SETTINGS, ...[...modules].map((name) => MODULES.get(name)?.settings ?? {})];
    const settings = new Map(defaults.flatMap((each) => Object.entries(each)));
    for (const line of this.settingFiles().flatMap((path) => settingLines(files, path))) {
      const [name, value = ''] = readKernelSetting(line);
      if (settings.has(name) && /^\d/.test(value)) settings.set(name, value);
    }
    const swaps = new Map<string, number>();
    for (const path of this.configuredSwaps()) {
      const size = files.stat(path)?.size;
      if (size) swaps.set(path, size);
    }
    return { modules, settings, swaps };
  }

  boot(): void {
    const { modules, settings, swaps } = this.stateAtBoot();
    for (const name of this.modules) this.unload(name);
    for (const name of modules) this.modules.add(name);
    this.#addSettings(Object.fromEntries(settings));
    this.swaps.clear();
    for (const [path, size] of swaps) this.swaps.set(path, size);
  }

  #addSettings(settings: Readonly<Record<string, string>>): void {
    for (const [name, value] of Object.entries(settings)) {
      this.#settings.set(name, value);
      this.#files.addDevice(settingPath(name), {
        read: () => `${this.#settings.get(name)}\n`,
        write: (text) => this.set(name, text.trim()),
      });
    }
  }
}
