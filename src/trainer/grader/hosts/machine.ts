import * as z from 'zod';
import { groupedBy } from '../../../base/groups.ts';
import type { Machine } from '../../../machine/machine.ts';
import { listed } from '../../wording.ts';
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

/** Says each problem once, for all the things that have it: `kubeadm and kubectl are not held`. */
export function problemsOfEach<Name extends string>(
  names: readonly Name[],
  problemOf: (name: Name) => string | false | undefined,
): string[] {
  return [...groupedBy(names, problemOf)].flatMap(([problem, group]) => {
    if (!problem) return [];
    const isShared = group.length > 1 && problem.startsWith('is ');
    return isShared ? `${listed(group)} ${problem.replace('is', 'are')}` : group.map((name) => `${name} ${problem}`);
  });
}

/** Passes where nothing is amiss. */
export function unlessAmiss(problems: readonly (string | false | undefined)[]): Observation {
  const found = problems.filter(Boolean).join('; ');
  return { passed: !found, found: found || 'it is as wanted' };
}
