import { GIBIBYTE } from '../base/quantity.ts';
import { sumOf } from '../base/sums.ts';
import type { FileSystem } from '../shell/files.ts';
import type { Kernel } from './kernel.ts';
import type { Processes } from './processes.ts';

export const CPU_COUNT = 2;
const MEMORY_BYTES = 4 * GIBIBYTE;
const DISK_BYTES = 20 * GIBIBYTE;
/** What the system takes beyond the files and processes that are simulated. */
const SYSTEM_DISK_BYTES = 4.5 * GIBIBYTE;
const SYSTEM_MEMORY_BYTES = 0.25 * GIBIBYTE;

/** In bytes. */
export interface Usage {
  capacity: number;
  used: number;
  available: number;
}

function usage(capacity: number, wanted: number): Usage {
  const used = Math.min(capacity, wanted);
  return { capacity, used, available: capacity - used };
}

export function diskUsage(files: FileSystem): Usage {
  return usage(DISK_BYTES, SYSTEM_DISK_BYTES + files.usedBytes());
}

export function memoryUsage(processes: Processes): Usage {
  return usage(MEMORY_BYTES, SYSTEM_MEMORY_BYTES + sumOf(processes.list(), ({ memoryBytes }) => memoryBytes));
}

/** Sizes the disk, and adds the files of /proc that describe the machine. */
export function installHardware(files: FileSystem, processes: Processes, kernel: Kernel): void {
  files.setCapacity(DISK_BYTES - SYSTEM_DISK_BYTES);
  const line = (name: string, bytes: number): string =>
    `${`${name}:`.padEnd(16)}${String(Math.floor(bytes / 1024)).padStart(8)} kB\n`;
  files.addDevice('/proc/meminfo', {
    read(): string {
      const { capacity, available } = memoryUsage(processes);
      const swap = kernel.swapBytes();
      return (
        line('MemTotal', capacity) +
        line('MemFree', available) +
        line('MemAvailable', available) +
        line('SwapTotal', swap) +
        line('SwapFree', swap)
      );
    },
  });
  files.addDevice('/proc/cpuinfo', {
    read: () =>
      Array.from({ length: CPU_COUNT }, (_, index) => `processor\t: ${index}\nmodel name\t: Virtual CPU\n\n`).join(''),
  });
  files.addDevice('/proc/swaps', {
    read(): string {
      const rows = [...kernel.swaps].map(([path, size]) => `${path.padEnd(40)}file\t\t${size / 1024}\t\t0\t\t-2\n`);
      return `Filename\t\t\t\tType\t\tSize\t\tUsed\t\tPriority\n${rows.join('')}`;
    },
  });
}
