import type { Client } from '../../kube/api/client.ts';
import type { Controller } from '../../kube/api/controller.ts';
import type { NodeAgent } from '../../kube/api/node-agent.ts';
import type { ClusterView } from '../../kube/api/view.ts';
import type { AdmissionPlugin, Kind } from '../../kube/apiserver/call.ts';
import type { Daemon } from '../../kube/kubelet/daemons/daemon.ts';
import type { Release } from '../../releases/index.ts';
import type { Addon } from './addon.ts';
import { gatewayApi } from './gateway/gateway-api.ts';
import { ingressNginx } from './ingress/ingress-nginx.ts';
import { metricsServer } from './metrics-server.ts';
import { csiDisk, localPathProvisioner } from './storage.ts';

const ADDONS: readonly Addon[] = [metricsServer, ingressNginx, gatewayApi, localPathProvisioner, csiDisk];

export const ADDON_NAMES: readonly string[] = ADDONS.map(({ name }) => name);

export const ADDON_CONTROLLERS: readonly Controller[] = ADDONS.flatMap(({ controllers = [] }) => controllers);

export const ADDON_ADMISSION: readonly AdmissionPlugin[] = ADDONS.flatMap(({ admission = [] }) => admission);

export function addonDaemons(view: ClusterView): Daemon[] {
  return ADDONS.flatMap((addon) => addon.daemons?.(view) ?? []);
}

export function addonKinds(agent: NodeAgent): Kind[] {
  return ADDONS.flatMap((addon) => addon.kinds?.(agent) ?? []);
}

export function installAddons(client: Client, names: readonly string[], release: Release): void {
  const unknown = names.find((name) => !ADDON_NAMES.includes(name));
  if (unknown) throw new Error(`no add-on is called ${unknown}; there are ${ADDON_NAMES.join(', ')}`);
  for (const addon of ADDONS) if (names.includes(addon.name)) addon.install(client, release);
}
