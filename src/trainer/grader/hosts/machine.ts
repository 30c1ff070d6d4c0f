import * as z from 'zod';
import type { Machine } from '../../../machine/machine.ts';
import type { Observation } from '../probe.ts';
import type { Scene } from '../scene.ts';

export const hostField = z.string().optional().describe("The task's host where it is absent.");

export function machineOf({ host }: { host?: string | undefined }, scene: Scene): Machine {
  const machine = scene.machines.get(host ?? scene.host);
  if (!machine) throw new Error(`there is no host ${host}`);
  return machine;
}

export function onHost(host: string | undefined): string {
  return host ? ` on ${host}` : '';
}

/** Passes where nothing is amiss. */
export function unlessAmiss(problems: readonly (string | false | undefined)[]): Observation {
  const found = problems.filter(Boolean).join('; ');
  return { passed: !found, found: found || 'as wanted' };
}
