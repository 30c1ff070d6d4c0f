import { settingLines } from './config-files.ts';
import type { Machine } from './machine.ts';

/** systemd-resolved, which only its own machine reaches, and the network's name server behind it. */
export const LOCAL_DNS_STUB = '127.0.0.53';
export const UPSTREAM_DNS = '192.0.2.1';

/** The address that a name stands for on a machine: by its /etc/hosts, then by the names of the network. */
export function resolveHost(machines: ReadonlyMap<string, Machine>, name: string, from?: Machine): string | undefined {
  if (/^\d+(\.\d+){3}$/.test(name)) return name;
  const entries = from ? settingLines(from.files, '/etc/hosts').map((line) => line.split(/\s+/)) : [];
  return entries.find((entry) => entry.includes(name, 1))?.[0] ?? machines.get(name)?.address;
}

export function isLoopback(address: string): boolean {
  return address.startsWith('127.');
}

/** The machine that a name or an address leads to. */
export function machineAt(machines: ReadonlyMap<string, Machine>, name: string, from?: Machine): Machine | undefined {
  const address = resolveHost(machines, name, from);
  if (address && isLoopback(address)) return from;
  return [...machines.values()].find((machine) => machine.address === address);
}
