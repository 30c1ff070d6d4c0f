// A route and a listener must both agree before they are attached.
import { matchesSelector } from '../../../../base/labels.ts';
import { keyOf } from '../../../api/objects.ts';
import type { ClusterView } from '../../../api/view.ts';
import { compilePattern } from '../../../apiserver/kinds/custom/value-validation.ts';
import { hostnamesOverlap } from './hostnames.ts';
import type { ListenerState } from './listeners.ts';
import { targetOf } from './references.ts';
import { GATEWAY_GROUP, type Gateway, type HttpRoute, type ParentRef, type Problem } from './types.ts';

const UNSIMULATED_FILTERS = ['RequestMirror', 'ExtensionRef', 'CORS'];

export interface Attachment {
  parentRef: ParentRef;
  /** Empty where there is a problem. */
  listeners: ListenerState[];
  problem?: Problem | undefined;
}

function admits(
  view: ClusterView,
  gateway: Gateway,
  { listener, supportedKinds }: ListenerState,
  route: HttpRoute,
): boolean {
  const { from, selector } = listener.allowedRoutes.namespaces;
  const { namespace = '' } = route.metadata;
  if (supportedKinds.length === 0) return false;
  if (from === 'Selector')
    return matchesSelector(selector, view.get('namespaces', { name: namespace })?.metadata.labels);
  return from === 'All' || namespace === gateway.metadata.namespace;
}

function unsupportedPart({ spec: { rules } }: HttpRoute): string | undefined {
  const filters = rules
    .flatMap((rule) => [rule, ...(rule.backendRefs ?? [])])
    .flatMap((holder) => holder.filters ?? []);
  const filter = filters.find(({ type }) => UNSIMULATED_FILTERS.includes(type));
  if (filter) return `not simulated: the filter ${filter.type}`;
  const unreadable = rules
    .flatMap(({ matches }) => matches)
    .flatMap(({ path, headers = [], queryParams = [] }) => [path, ...headers, ...queryParams])
    .find(({ type, value }) => type === 'RegularExpression' && !compilePattern(value));
  return unreadable && `"${unreadable.value}" is not a regular expression`;
}

function attach(
  view: ClusterView,
  gateway: Gateway,
  states: ListenerState[],
  route: HttpRoute,
  parentRef: ParentRef,
): Attachment {
  const refuse = (reason: string, message: string): Attachment => ({
    parentRef,
    listeners: [],
    problem: { reason, message },
  });
  const { sectionName, port } = parentRef;
  const named = states.filter(
    ({ listener }) => (sectionName ?? listener.name) === listener.name && (port ?? listener.port) === listener.port,
  );
  if (named.length === 0) {
    const wanted = [sectionName && `named ${sectionName}`, port && `on port ${port}`].filter(Boolean).join(' ');
    return refuse('NoMatchingParent', `The Gateway has no listener ${wanted}`);
  }
  const admitting = named.filter((state) => admits(view, gateway, state, route));
  if (admitting.length === 0) {
    return refuse('NotAllowedByListeners', `No listener allows HTTPRoutes from namespace ${route.metadata.namespace}`);
  }
  const listeners = admitting.filter(({ listener }) => hostnamesOverlap(listener.hostname, route.spec.hostnames));
  if (listeners.length === 0) {
    return refuse('NoMatchingListenerHostname', "No listener's hostname matches the hostnames of the route");
  }
  const unsupported = unsupportedPart(route);
  return unsupported ? refuse('UnsupportedValue', unsupported) : { parentRef, listeners };
}

/** One for each of the route's references to this Gateway. */
export function attachmentsOf(
  view: ClusterView,
  gateway: Gateway,
  states: ListenerState[],
  route: HttpRoute,
): Attachment[] {
  return (route.spec.parentRefs ?? [])
    .filter(({ group, kind }) => group === GATEWAY_GROUP && kind === 'Gateway')
    .filter((parentRef) => keyOf(targetOf(route, parentRef)) === keyOf(gateway.metadata))
    .map((parentRef) => attach(view, gateway, states, route, parentRef));
}
