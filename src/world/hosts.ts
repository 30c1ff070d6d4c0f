import type { Clock } from '../base/clock.ts';
import { KUBERNETES_VERSION } from '../kube/api/version.ts';
import { createMachine, type Machine } from '../machine/machine.ts';
import { type HostPlan, JUMP_HOST } from './layout.ts';
import { provideNetworkManifests } from './network-plugins.ts';

/** The machines of a world, by host name. They are not switched on yet. */
export function createHosts(plans: readonly HostPlan[], hasJumpHost: boolean, clock: Clock): Map<string, Machine> {
  const shared = { clock, currentRelease: KUBERNETES_VERSION };
  const machines = plans.map(({ hostname, address, role, version }) =>
    createMachine({ ...shared, hostname, address, kubernetesVersion: version, bare: role === 'bare' }),
  );
  for (const machine of machines) provideNetworkManifests(machine);
  if (hasJumpHost) machines.push(createMachine({ ...shared, ...JUMP_HOST }));
  return new Map(machines.map((machine) => [machine.hostname, machine]));
}
