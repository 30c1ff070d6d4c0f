import type { Clock } from '../base/clock.ts';
import { type FileSystem, ROOT, type User } from '../shell/files.ts';
import { createFileSystem } from '../shell/memory-file-system.ts';
import { installUbuntu } from './ubuntu.ts';
import { STUDENT } from './users.ts';

export { STUDENT };

export interface MachineOptions {
  hostname: string;
  address: string;
  clock: Clock;
}

/** An Ubuntu host. */
export interface Machine {
  readonly hostname: string;
  readonly address: string;
  readonly files: FileSystem;
  readonly users: readonly User[];
}

export function createMachine({ hostname, address, clock }: MachineOptions): Machine {
  const files = createFileSystem(() => clock.now());
  installUbuntu(files, hostname, address);
  return { hostname, address, files, users: [ROOT, STUDENT] };
}
