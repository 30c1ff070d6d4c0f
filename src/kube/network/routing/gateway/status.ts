// The conditions of the Gateway API, with the reasons that its specification gives them.
import { deepEqual } from '../../../../base/json.ts';
import { withCondition } from '../../../api/conditions.ts';
import type { KubeObject } from '../../../api/objects.ts';
import type { ClusterView } from '../../../api/view.ts';
import type { Attachment } from './attachment.ts';
import type { ListenerState } from './listeners.ts';
import { resolveBackend } from './references.ts';
import type { Condition, Gateway, GatewayClass, HttpRoute, ParentStatus, Problem } from './types.ts';

export const CONTROLLER_NAME = 'gateway.nginx.org/nginx-gateway-controller';

const RESOLVED = 'All references are resolved';

function condition(type: string, message: string, problem?: Problem): Condition {
  return problem ? { type, status: 'False', ...problem } : { type, status: 'True', reason: type, message };
}

function stamped(object: KubeObject, old: Condition[] | undefined, conditions: Condition[], now: string): Condition[] {
  const observedGeneration = object.metadata.generation;
  return conditions.reduce((all, each) => withCondition(all, { ...each, observedGeneration }, now), old ?? []);
}

function parametersProblem(reference: object | undefined): Problem | undefined {
  return reference && { reason: 'InvalidParameters', message: 'not simulated: parametersRef' };
}

export function classStatus(gatewayClass: GatewayClass, now: string): GatewayClass['status'] {
  const accepted = condition(
    'Accepted',
    'The GatewayClass is accepted',
    parametersProblem(gatewayClass.spec.parametersRef),
  );
  return { conditions: stamped(gatewayClass, gatewayClass.status?.conditions, [accepted], now) };
}

/** Why a Gateway gets no data plane. */
export function gatewayProblem({ spec }: Gateway, states: ListenerState[]): Problem | undefined {
  if (spec.addresses?.length) return { reason: 'UnsupportedAddress', message: 'not simulated: spec.addresses' };
  const noListeners = { reason: 'ListenersNotValid', message: 'The Gateway has no valid listener' };
  return (
    parametersProblem(spec.infrastructure?.parametersRef) ??
    (states.every(({ broken }) => broken) ? noListeners : undefined)
  );
}

function listenerConditions({ unaccepted, unresolved, conflict, broken }: ListenerState): Condition[] {
  const noConflict = { status: 'False', reason: 'NoConflicts', message: 'No conflicts' };
  return [
    condition('Accepted', 'The listener is accepted', unaccepted ?? conflict),
    condition('Programmed', 'The listener is programmed', broken && { reason: 'Invalid', message: broken.message }),
    condition('ResolvedRefs', RESOLVED, unresolved),
    { type: 'Conflicted', ...(conflict ? { status: 'True', ...conflict } : noConflict) },
  ];
}

export interface GatewayFacts {
  states: ListenerState[];
  /** Those of each route. */
  attachments: Attachment[][];
  address: string | undefined;
  /** Why its data plane takes no traffic yet. */
  unready: Problem | undefined;
}

export function gatewayStatus(gateway: Gateway, facts: GatewayFacts, now: string): Gateway['status'] {
  const { states, attachments, address, unready } = facts;
  const problem = gatewayProblem(gateway, states);
  const partly = states.some(({ broken }) => broken) && {
    reason: 'ListenersNotValid',
    message: 'Some listeners are not valid',
  };
  const conditions = [
    { ...condition('Accepted', 'The Gateway is accepted', problem), ...(!problem && partly) },
    condition('Programmed', 'The Gateway is programmed', problem ? { ...problem, reason: 'Invalid' } : unready),
  ];
  const listeners = states.map((state) => {
    const { name } = state.listener;
    const old = gateway.status?.listeners?.find((listener) => listener.name === name);
    return {
      name,
      supportedKinds: state.supportedKinds,
      attachedRoutes: attachments.filter((ofRoute) => ofRoute.some((each) => each.listeners.includes(state))).length,
      conditions: stamped(gateway, old?.conditions, listenerConditions(state), now),
    };
  });
  return {
    ...(address && { addresses: [{ type: 'IPAddress', value: address }] }),
    conditions: stamped(gateway, gateway.status?.conditions, conditions, now),
    listeners,
  };
}

/** What other controllers wrote is kept. A route that names no Gateway of ours gets no status at all. */
export function routeStatus(
  view: ClusterView,
  route: HttpRoute,
  attachments: Attachment[],
  now: string,
): HttpRoute['status'] {
  const old = route.status?.parents ?? [];
  const unresolved = route.spec.rules
    .flatMap(({ backendRefs = [] }) => backendRefs.map((reference) => resolveBackend(view, route, reference)))
    .find((backend) => 'reason' in backend);
  const ours = attachments.map(({ parentRef, problem }): ParentStatus => {
    const earlier = old.find(
      (parent) => parent.controllerName === CONTROLLER_NAME && deepEqual(parent.parentRef, parentRef),
    );
    const conditions = [
      condition('Accepted', 'The route is accepted', problem),
      condition('ResolvedRefs', RESOLVED, unresolved),
    ];
    return {
      parentRef,
      controllerName: CONTROLLER_NAME,
      conditions: stamped(route, earlier?.conditions, conditions, now),
    };
  });
  const parents = [...old.filter(({ controllerName }) => controllerName !== CONTROLLER_NAME), ...ours];
  return route.status || parents.length > 0 ? { parents } : undefined;
}
