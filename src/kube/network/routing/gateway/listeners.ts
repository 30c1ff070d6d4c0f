import type { ClusterView } from '../../../api/view.ts';
import type { ShownCertificate } from '../router.ts';
import { resolveCertificate } from './references.ts';
import { GATEWAY_GROUP, type Gateway, type GatewayListener, type GroupKind, type Problem } from './types.ts';

const PROTOCOLS = ['HTTP', 'HTTPS'];
const UNSIMULATED_PROTOCOLS = ['TLS', 'TCP', 'UDP'];

export interface ListenerState {
  listener: GatewayListener;
  supportedKinds: GroupKind[];
  certificate?: ShownCertificate | undefined;
  unaccepted?: Problem | undefined;
  unresolved?: Problem | undefined;
  conflict?: Problem | undefined;
  /** Why it takes no traffic. */
  broken?: Problem | undefined;
}

const isHttpRoute = ({ group, kind }: GroupKind): boolean => group === GATEWAY_GROUP && kind === 'HTTPRoute';

function acceptanceProblem({ protocol, tls }: GatewayListener): Problem | undefined {
  if (!PROTOCOLS.includes(protocol)) {
    const start = UNSIMULATED_PROTOCOLS.includes(protocol) ? 'not simulated: the protocol' : 'Unknown protocol';
    return { reason: 'UnsupportedProtocol', message: `${start} ${protocol}; use HTTP or HTTPS` };
  }
  return tls?.options && { reason: 'UnsupportedValue', message: 'not simulated: tls.options' };
}

function conflictOf({ spec }: Gateway, { port, protocol }: GatewayListener): Problem | undefined {
  const rival = spec.listeners.find(
    (other) => other.port === port && other.protocol !== protocol && PROTOCOLS.includes(other.protocol),
  );
  return (
    rival && { reason: 'ProtocolConflict', message: `Listener ${rival.name} has port ${port} with another protocol` }
  );
}

function certificateOf(view: ClusterView, gateway: Gateway, { tls }: GatewayListener): ShownCertificate | Problem {
  const resolved = tls?.certificateRefs?.map((reference) => resolveCertificate(view, gateway, reference)) ?? [];
  const none = { reason: 'InvalidCertificateRef', message: 'An HTTPS listener needs tls.certificateRefs' };
  return resolved.find((each) => 'reason' in each) ?? resolved[0] ?? none;
}

function stateOf(view: ClusterView, gateway: Gateway, listener: GatewayListener): ListenerState {
  const unaccepted = acceptanceProblem(listener);
  if (unaccepted) return { listener, supportedKinds: [], unaccepted, broken: unaccepted };
  const { kinds: asked = [] } = listener.allowedRoutes;
  const kinds = asked.length > 0 ? asked : [{ group: GATEWAY_GROUP, kind: 'HTTPRoute' }];
  const unknown = kinds.find((kind) => !isHttpRoute(kind));
  const wrongKinds = unknown && {
    reason: 'InvalidRouteKinds',
    message: `${unknown.kind} is not supported, only HTTPRoute`,
  };
  const resolved = listener.protocol === 'HTTPS' ? certificateOf(view, gateway, listener) : undefined;
  const noCertificate = resolved && 'reason' in resolved ? resolved : undefined;
  const conflict = conflictOf(gateway, listener);
  return {
    listener,
    supportedKinds: kinds.filter(isHttpRoute),
    certificate: resolved && 'pem' in resolved ? resolved : undefined,
    unresolved: noCertificate ?? wrongKinds,
    conflict,
    broken: conflict ?? noCertificate,
  };
}

export function listenerStates(view: ClusterView, gateway: Gateway): ListenerState[] {
  return gateway.spec.listeners.map((listener) => stateOf(view, gateway, listener));
}
