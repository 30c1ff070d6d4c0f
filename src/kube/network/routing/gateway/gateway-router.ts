import { maxBy } from 'es-toolkit';
import { deepEqual } from '../../../../base/json.ts';
import { keyOf, type ObjectRef } from '../../../api/objects.ts';
import type { ClusterView } from '../../../api/view.ts';
import {
  type Arrival,
  answered,
  type Decision,
  type Outcome,
  type Router,
  type ShownCertificate,
  type Step,
} from '../router.ts';
import { attachmentsOf } from './attachment.ts';
import { filteredRequest, filteredResponse, redirected } from './filters.ts';
import { fitsHostname, specificityOf } from './hostnames.ts';
import { type ListenerState, listenerStates } from './listeners.ts';
import { bestHit, describeMatch, type Hit, hostnamesFitting, matchesOf } from './matching.ts';
import { resolveBackend } from './references.ts';
import { type BackendRef, find, GATEWAYS, type Gateway, HTTP_ROUTES, type HttpRoute, listOf } from './types.ts';

const titleOf = ({ metadata }: HttpRoute): string => `HTTPRoute ${keyOf(metadata)}`;

/** Only the most specific listener sees a request, even where it has no route for it. */
function listenerFor(states: ListenerState[], port: number, host: string): ListenerState | undefined {
  const fitting = states.filter(
    ({ listener, broken }) => !broken && listener.port === port && fitsHostname(listener.hostname, host),
  );
  return maxBy(fitting, ({ listener }) => specificityOf(listener.hostname));
}

function shareOf(
  view: ClusterView,
  { route, rule, match }: Hit,
  arrival: Arrival,
  reference?: BackendRef,
): { outcome: Outcome; problem?: string } {
  const filters = [...(rule.filters ?? []), ...(reference?.filters ?? [])];
  const share: Pick<Outcome, 'weight' | 'editResponse'> = {
    weight: reference?.weight ?? 1,
    editResponse: (headers) => filteredResponse(headers, filters),
  };
  const redirect = filters.find((filter) => filter.requestRedirect)?.requestRedirect;
  if (redirect) return { outcome: { ...share, ...redirected(arrival, match, redirect) } };
  const backend = reference
    ? resolveBackend(view, route, reference)
    : { message: 'The rule has no backend with a weight above 0' };
  if ('message' in backend) return { outcome: { ...share, status: 500 }, problem: backend.message };
  return { outcome: { ...share, backend, request: filteredRequest(arrival, match, filters) } };
}

function carryOut(view: ClusterView, hit: Hit, arrival: Arrival, before: Step): Decision {
  const [reference, ...others] = hit.rule.backendRefs?.filter(({ weight }) => weight > 0) ?? [];
  const first = shareOf(view, hit, arrival, reference);
  const rest = others.map((other) => shareOf(view, hit, arrival, other));
  const number = hit.route.spec.rules.indexOf(hit.rule) + 1;
  const steps = [
    before,
    { passed: true, text: `Rule ${number} of ${titleOf(hit.route)} fits best: ${describeMatch(hit.match)}.` },
    ...[first, ...rest].flatMap(({ problem }) => (problem ? [{ passed: false, text: `${problem}.` }] : [])),
  ];
  return { steps, outcomes: [first.outcome, ...rest.map(({ outcome }) => outcome)], by: hit.route };
}

/** Why a route takes no part at a listener, as the end of a sentence; undefined where it is attached. */
function whyDetached(
  view: ClusterView,
  gateway: Gateway,
  state: ListenerState,
  states: ListenerState[],
  route: HttpRoute,
): string | undefined {
  const attachments = attachmentsOf(view, gateway, states, route);
  if (attachments.length === 0) return `its parentRefs do not name Gateway ${keyOf(gateway.metadata)}`;
  const attached = attachments.find(({ listeners }) => listeners.includes(state));
  if (!attached) {
    const { problem } = attachments.find((attachment) => attachment.problem) ?? {};
    return problem ? `${problem.reason}: ${problem.message}` : 'it is attached to other listeners';
  }
  const isProgrammed = route.status?.parents.some(({ parentRef }) => deepEqual(parentRef, attached.parentRef));
  return isProgrammed ? undefined : 'the controller has not taken it up';
}

function decide(view: ClusterView, gateway: Gateway, arrival: Arrival): Decision {
  const { host, port } = arrival;
  const states = listenerStates(view, gateway);
  const state = listenerFor(states, port, host);
  const title = `Gateway ${keyOf(gateway.metadata)}`;
  if (!state)
    return answered(404, [
      { passed: false, text: `No working listener of ${title} on port ${port} is for the host ${host}.` },
    ]);
  const taken = { passed: true, text: `Listener ${state.listener.name} of ${title} takes it.` };
  const candidates = listOf(view, HTTP_ROUTES)
    .filter((route) => hostnamesFitting(route, host).length > 0)
    .map((route) => ({ route, detached: whyDetached(view, gateway, state, states, route) }));
  const attached = candidates.filter(({ detached }) => !detached).map(({ route }) => route);
  const hit = bestHit(attached, arrival, state.listener.hostname);
  if (hit) return carryOut(view, hit, arrival, taken);
  const misses = candidates.map(({ route, detached }) => {
    if (detached) return `${titleOf(route)} is not attached to it: ${detached}.`;
    return `No rule of ${titleOf(route)} fits. They match: ${route.spec.rules.flatMap(matchesOf).map(describeMatch).join('; or ')}.`;
  });
  const texts = misses.length > 0 ? misses : [`No HTTPRoute is for the host ${host}.`];
  return answered(404, [taken, ...texts.map((text) => ({ passed: false, text }))]);
}

export function gatewayRouter(view: ClusterView, ref: ObjectRef): Router {
  return {
    certificate(port, serverName): ShownCertificate | undefined {
      const gateway = find(view, GATEWAYS, ref);
      return gateway && listenerFor(listenerStates(view, gateway), port, serverName)?.certificate;
    },
    decide(arrival): Decision {
      const gateway = find(view, GATEWAYS, ref);
      return gateway
        ? decide(view, gateway, arrival)
        : answered(404, [{ passed: false, text: `There is no Gateway ${keyOf(ref)}.` }]);
    },
  };
}
