import type { Clock } from '../base/clock.ts';
import { createMachine, type Machine } from '../machine/machine.ts';
import { debContent } from '../machine/packages/binaries.ts';
import type { Release } from '../releases/index.ts';
import { type HostPlan, JUMP_HOST } from './layout.ts';
import { provideNetworkManifests } from './network-plugins.ts';

/** No repository has it, so it is installed from a file. */
const CRI_SHIM = { name: 'cri-dockerd', version: '0.3.20' };

/** The machines of a world, by host name. They are not switched on yet. */
export function createHosts(
  plans: readonly HostPlan[],
  hasJumpHost: boolean,
  clock: Clock,
  release: Release,
): Map<string, Machine> {
  const shared = { clock, currentRelease: release.version };
  const machines = plans.map(({ hostname, address, role, version }) =>
    createMachine({ ...shared, hostname, address, kubernetesVersion: version, bare: role === 'bare' }),
  );
  for (const machine of machines) {
    provideNetworkManifests(machine);
    machine.files.writeLazily(`/opt/packages/${CRI_SHIM.name}_${CRI_SHIM.version}_amd64.deb`, () =>
      debContent(CRI_SHIM),
    );
  }
  if (hasJumpHost) machines.push(createMachine({ ...shared, ...JUMP_HOST }));
  return new Map(machines.map((machine) => [machine.hostname, machine]));
}
