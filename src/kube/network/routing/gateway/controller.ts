import type { Controller, ControllerContext, Reconcile } from '../../../api/controller.ts';
import { isApiError } from '../../../api/errors.ts';
import { controllerOf, isBeingDeleted } from '../../../api/objects.ts';
import { isPodReady } from '../../../api/pods.ts';
import { addressOf } from '../follow.ts';
import { type Attachment, attachmentsOf } from './attachment.ts';
import { dataPlaneOf, ensureProxies, ensureService, removeLeftovers } from './data-plane.ts';
import { type ListenerState, listenerStates } from './listeners.ts';
import {
  CONTROLLER_NAME,
  classStatus,
  type GatewayFacts,
  gatewayProblem,
  gatewayStatus,
  routeStatus,
} from './status.ts';
import {
  GATEWAY_CLASSES,
  GATEWAYS,
  type Gateway,
  HTTP_ROUTES,
  type HttpRoute,
  listOf,
  REFERENCE_GRANTS,
} from './types.ts';

export const GATEWAY_CONTROLLER = { namespace: 'nginx-gateway', name: 'nginx-gateway' };
export const GATEWAY_CONTROLLER_IMAGE = 'ghcr.io/nginx/nginx-gateway-fabric';

/** Almost any change can bear on any Gateway, so there is one key for all. */
const EVERYTHING = 'gateways';

function provide(
  { client, view }: ControllerContext,
  gateway: Gateway,
  states: ListenerState[],
): Pick<GatewayFacts, 'address' | 'unready'> {
  const working = gatewayProblem(gateway, states) ? [] : states.filter(({ broken }) => !broken);
  try {
    const service = ensureService(client, view, gateway);
    const proxies = ensureProxies(
      client,
      view,
      gateway,
      working.map(({ listener }) => listener),
    );
    const address = service.spec.type === 'LoadBalancer' ? addressOf(service) : service.spec.clusterIP;
    if (!address) return { address, unready: { reason: 'AddressNotAssigned', message: 'No address is free' } };
    const waiting = { reason: 'NoResources', message: `Deployment ${proxies.metadata.name} has no available Pod` };
    return { address, unready: proxies.status.availableReplicas ? undefined : waiting };
  } catch (error) {
    if (!isApiError(error)) throw error;
    return { address: undefined, unready: { reason: 'NoResources', message: error.message } };
  }
}

/** Gives the attachments of each of the routes. */
function syncGateway(context: ControllerContext, gateway: Gateway, routes: readonly HttpRoute[]): Attachment[][] {
  const { client, view, clock } = context;
  const states = listenerStates(view, gateway);
  const attachments = routes.map((route) => attachmentsOf(view, gateway, states, route));
  const facts = { states, attachments, ...provide(context, gateway, states) };
  client.modifyStatus(GATEWAYS, gateway, (copy) => {
    copy.status = gatewayStatus(gateway, facts, clock.timestamp());
  });
  return attachments;
}

function syncAll(context: ControllerContext): void {
  const { client, view, clock } = context;
  const classes = listOf(view, GATEWAY_CLASSES).filter(({ spec }) => spec.controllerName === CONTROLLER_NAME);
  for (const gatewayClass of classes) {
    client.modifyStatus(GATEWAY_CLASSES, gatewayClass, (copy) => {
      copy.status = classStatus(gatewayClass, clock.timestamp());
    });
  }
  const accepted = classes.filter(({ spec }) => !spec.parametersRef).map(({ metadata }) => metadata.name);
  const routes = listOf(view, HTTP_ROUTES);
  const byGateway: Attachment[][][] = [];
  for (const gateway of listOf(view, GATEWAYS).filter((each) => !isBeingDeleted(each))) {
    const isOurs = accepted.includes(gateway.spec.gatewayClassName);
    removeLeftovers(client, view, gateway, isOurs ? dataPlaneOf(gateway).name : undefined);
    if (isOurs) byGateway.push(syncGateway(context, gateway, routes));
  }
  for (const [index, route] of routes.entries()) {
    const status = routeStatus(
      view,
      route,
      byGateway.flatMap((attachments) => attachments[index] ?? []),
      clock.timestamp(),
    );
    if (status) client.modifyStatus(HTTP_ROUTES, route, (copy) => Object.assign(copy, { status }));
  }
}

export const gatewayController: Controller = {
  name: GATEWAY_CONTROLLER.name,
  runsIn: (view) =>
    view
      .list('pods', GATEWAY_CONTROLLER.namespace)
      .some(
        (pod) =>
          isPodReady(pod) && pod.spec.containers.some(({ image }) => image?.startsWith(`${GATEWAY_CONTROLLER_IMAGE}:`)),
      ),
  start(context): Reconcile {
    const { view, watch, enqueue } = context;
    for (const resource of [GATEWAY_CLASSES, GATEWAYS, HTTP_ROUTES, REFERENCE_GRANTS])
      watch(resource, () => enqueue(EVERYTHING));
    for (const resource of ['services', 'secrets', 'namespaces']) {
      watch(resource, () => {
        if (view.count(GATEWAYS) > 0) enqueue(EVERYTHING);
      });
    }
    watch('deployments.apps', ({ object }) => {
      if (controllerOf(object)?.kind === 'Gateway') enqueue(EVERYTHING);
    });
    return () => syncAll(context);
  },
};
