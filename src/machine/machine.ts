import type { Clock } from '../base/clock.ts';
import { joinLines } from '../shell/bytes.ts';
import { type FileSystem, ROOT, type User } from '../shell/files.ts';
import { createFileSystem } from '../shell/memory-file-system.ts';
import { diskUsage, installHardware, memoryUsage, type Usage } from './hardware.ts';
import { Journal, journalLine } from './journal.ts';
import { Kernel } from './kernel.ts';
import { installBase, prepareNode } from './node-setup.ts';
import { Notices } from './notices.ts';
import { Packages } from './packages/packages.ts';
import { Processes } from './processes.ts';
import { Services } from './systemd/services.ts';
import { STOCK_DAEMONS } from './systemd/stock-daemons.ts';
import { installUbuntu, STUDENT } from './ubuntu.ts';

export { STUDENT };

export interface MachineOptions {
  hostname: string;
  address: string;
  clock: Clock;
  /** Such as `v1.34.3`. With it the host is a prepared node: swap is off, and containerd and the kubelet are enabled. */
  kubernetesVersion?: string;
  /** The release that the trainer follows, around which the package repositories have their versions. */
  currentRelease: string;
  /** Keeps the Kubernetes repository, but installs and prepares nothing. */
  bare?: boolean;
}

/** An Ubuntu host. */
export interface Machine {
  readonly hostname: string;
  readonly address: string;
  readonly files: FileSystem;
  readonly users: readonly User[];
  readonly services: Services;
  readonly journal: Journal;
  readonly notices: Notices;
  readonly packages: Packages;
  readonly kernel: Kernel;
  readonly processes: Processes;
  readonly bootedAt: number;
  /** It changes with files, which `files.watch` reports. */
  disk(): Usage;
  /** It changes with services, which `services.changes` reports. */
  memory(): Usage;
  /** Switches it on, once all that defines its services is in place. */
  boot(): void;
  /** Takes no time. What was not made lasting in /etc is lost. */
  reboot(): void;
}

export function createMachine({
  hostname,
  address,
  clock,
  kubernetesVersion,
  currentRelease,
  bare,
}: MachineOptions): Machine {
  const files = createFileSystem(() => clock.now());
  const journal = new Journal(clock);
  const processes = new Processes();
  const kernel = new Kernel(files);
  const services = new Services({ clock, files, journal, processes });
  const packages = new Packages(files, services, currentRelease);
  let bootedAt = clock.now();

  function boot(): void {
    kernel.boot();
    services.boot();
  }

  installUbuntu(files, hostname, address);
  installHardware(files, processes, kernel);
  files.addDevice('/var/log/syslog', {
    read: () => joinLines(journal.entries().map((entry) => journalLine(entry, hostname))),
  });
  processes.addSource(() => [{ pid: 1, command: ['/sbin/init'], startedAt: bootedAt, memoryBytes: 13 * 2 ** 20 }]);
  for (const [binary, daemon] of Object.entries(STOCK_DAEMONS)) services.defineDaemon(binary, daemon);
  installBase(files, packages, kubernetesVersion);
  if (kubernetesVersion && !bare) prepareNode(files, packages, kubernetesVersion);

  files.watch('/', () => services.wake());

  return {
    hostname,
    address,
    files,
    users: [ROOT, STUDENT],
    services,
    journal,
    notices: new Notices(),
    packages,
    kernel,
    processes,
    get bootedAt(): number {
      return bootedAt;
    },
    disk: () => diskUsage(files),
    memory: () => memoryUsage(processes),
    boot,
    reboot(): void {
      services.shutDown();
      // Those who run containers notice a reboot by this, even within one instant.
      bootedAt = Math.max(clock.now(), bootedAt + 1);
      boot();
    },
  };
}
