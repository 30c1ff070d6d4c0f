import * as z from 'zod';
import type { Machine } from '../../../machine/machine.ts';
import type { Scene } from '../scene.ts';

export const hostField = z.string().optional().describe("The task's host where it is absent.");

export function machineOf({ host }: { host?: string | undefined }, scene: Scene): Machine {
  const machine = scene.machines.get(host ?? scene.host);
  if (!machine) throw new Error(`there is no host ${host}`);
  return machine;
}
