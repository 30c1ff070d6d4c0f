import type { Service } from '../../../kube/api/generated/types.ts';
import { type KubeObject, keyOf } from '../../../kube/api/objects.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { type Hop, networkOf, note, startJourney } from '../../../kube/network/network.ts';
import { machineOrigin } from '../../../kube/network/peers.ts';
import { type Ending, type Followed, followRequest, type Visit } from '../../../kube/network/routing/follow.ts';
import { dataPlaneOf } from '../../../kube/network/routing/gateway/data-plane.ts';
import { listenerStates } from '../../../kube/network/routing/gateway/listeners.ts';
import { find, GATEWAY_CLASSES, GATEWAYS, type Gateway } from '../../../kube/network/routing/gateway/types.ts';
import { INGRESS_CONTROLLER } from '../../../world/addons/ingress/settings.ts';
import { FIRST_HOST } from '../../../world/layout.ts';
import { listed } from '../../wording.ts';
import type { Scene } from '../scene.ts';

export interface Trip extends Followed {
  trace: Hop[];
}

function whyNoDataPlane(view: ClusterView, { spec, metadata }: Gateway): string {
  const name = spec.gatewayClassName;
  if (!find(view, GATEWAY_CLASSES, { name }))
    return `There is no GatewayClass ${name}, so no controller takes up the Gateway.`;
  return `No controller has given Gateway ${keyOf(metadata)} a Service.`;
}

/** The Service in front of the proxies that serve an Ingress or a Gateway, or why there is none. */
function entranceOf(view: ClusterView, object: KubeObject): Service | string {
  const gateway = object.kind === 'Gateway' && find(view, GATEWAYS, object.metadata);
  if (gateway) return view.get('services', dataPlaneOf(gateway)) ?? whyNoDataPlane(view, gateway);
  return view.get('services', INGRESS_CONTROLLER) ?? 'No Ingress controller is installed.';
}

function listenerFaults(view: ClusterView, object: KubeObject, { url }: Visit): string[] {
  const gateway = object.kind === 'Gateway' && find(view, GATEWAYS, object.metadata);
  if (!gateway) return [];
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
  const states = listenerStates(view, gateway).filter(({ listener }) => listener.port === port);
  if (states.length === 0) return [`The Gateway has no listener on port ${port}.`];
  return states.flatMap(({ listener, broken }) =>
    broken ? [`Listener ${listener.name} is not valid: ${broken.message}.`] : [],
  );
}

/** Sends a request from the control plane through an Ingress or a Gateway, and leaves no trace of it. */
export function visitThrough(world: Scene['world'], object: KubeObject, visit: Visit): Trip {
  const machine = world.machines.get(FIRST_HOST);
  if (!machine) throw new Error(`no machine is called ${FIRST_HOST}`);
  const journey = startJourney(
    networkOf(world, () => 0),
    machineOrigin(machine),
  );
  const entrance = entranceOf(world.view, object);
  if (typeof entrance === 'string') note(journey, 'proxy', false, entrance);
  const followed = typeof entrance === 'string' ? { endings: [] } : followRequest(journey, entrance, visit);
  const faults = followed.endings.length === 0 ? listenerFaults(world.view, object, visit) : [];
  // The proxy's closed port only follows from these.
  if (faults.length > 0 && typeof entrance !== 'string') journey.trace.length = 0;
  for (const text of faults) note(journey, 'proxy', false, text);
  return { ...followed, trace: journey.trace };
}

export function describeHeaders(headers: Visit['headers']): string {
  return listed(Object.entries(headers).map(([name, value]) => `${name}: ${value}`));
}

export function describeVisit({ method, url, headers }: Visit): string {
  return `${method} ${url.href}${Object.keys(headers).length > 0 ? ` with ${describeHeaders(headers)}` : ''}`;
}

export function percent(share: number): string {
  return `${Number((share * 100).toFixed(1))}%`;
}

function describeEnding({ delivery, status, location }: Ending): string {
  if (delivery) return `reaches Service ${keyOf(delivery.backend.service)} on port ${delivery.backend.port}`;
  return location ? `is redirected with ${status} to ${location}` : `is answered with ${status}`;
}

/** The end of a sentence whose subject is the request. */
export function describeEndings(endings: readonly Ending[]): string {
  if (endings.length === 0) return 'gets no connection';
  return listed(endings.map((each) => describeEnding(each) + (endings.length > 1 ? ` (${percent(each.share)})` : '')));
}
