// The Gateway API's objects as they are stored, with the defaults of their schemas filled in.
import type { LabelSelector } from '../../../api/generated/types.ts';
import type { KubeObject, ObjectRef } from '../../../api/objects.ts';
import type { ClusterView } from '../../../api/view.ts';

export const GATEWAY_GROUP = 'gateway.networking.k8s.io';
export const GATEWAY_CLASSES = `gatewayclasses.${GATEWAY_GROUP}` as const;
export const GATEWAYS = `gateways.${GATEWAY_GROUP}` as const;
export const HTTP_ROUTES = `httproutes.${GATEWAY_GROUP}` as const;
export const REFERENCE_GRANTS = `referencegrants.${GATEWAY_GROUP}` as const;

export interface Condition {
  type: string;
  status: string;
  reason: string;
  message: string;
  observedGeneration?: number;
  lastTransitionTime?: string;
}

/** Why a condition does not hold. */
export type Problem = Pick<Condition, 'reason' | 'message'>;

export interface GroupKind {
  group: string;
  kind: string;
}

export interface Reference extends GroupKind {
  name: string;
  namespace?: string;
}

export interface GatewayClass extends KubeObject {
  spec: { controllerName: string; parametersRef?: Reference };
  status?: { conditions?: Condition[] };
}

export interface GatewayListener {
  name: string;
  port: number;
  protocol: string;
  hostname?: string;
  tls?: { mode: string; certificateRefs?: Reference[]; options?: Record<string, string> };
  allowedRoutes: { kinds?: GroupKind[]; namespaces: { from: string; selector?: LabelSelector } };
}

export interface Gateway extends KubeObject {
  spec: {
    gatewayClassName: string;
    listeners: GatewayListener[];
    addresses?: { type: string; value?: string }[];
    infrastructure?: {
      labels?: Record<string, string>;
      annotations?: Record<string, string>;
      parametersRef?: Reference;
    };
  };
  status?: {
    addresses?: { type: string; value: string }[];
    conditions?: Condition[];
    listeners?: { name: string; attachedRoutes: number; supportedKinds: GroupKind[]; conditions: Condition[] }[];
  };
}

export interface NamedValue {
  name: string;
  value: string;
}

export interface ValueMatch extends NamedValue {
  type: string;
}

export interface RouteMatch {
  path: { type: string; value: string };
  method?: string;
  headers?: ValueMatch[];
  queryParams?: ValueMatch[];
}

export interface HeaderModifier {
  set?: NamedValue[];
  add?: NamedValue[];
  remove?: string[];
}

export interface PathModifier {
  type: string;
  replaceFullPath?: string;
  replacePrefixMatch?: string;
}

export interface Redirect {
  scheme?: string;
  hostname?: string;
  port?: number;
  path?: PathModifier;
  statusCode: number;
}

export interface RouteFilter {
  type: string;
  requestHeaderModifier?: HeaderModifier;
  responseHeaderModifier?: HeaderModifier;
  requestRedirect?: Redirect;
  urlRewrite?: { hostname?: string; path?: PathModifier };
}

export interface BackendRef extends Reference {
  port?: number;
  weight: number;
  filters?: RouteFilter[];
}

export interface RouteRule {
  matches: RouteMatch[];
  filters?: RouteFilter[];
  backendRefs?: BackendRef[];
  timeouts?: object;
}

export interface ParentRef extends Reference {
  sectionName?: string;
  port?: number;
}

export interface ParentStatus {
  parentRef: ParentRef;
  controllerName: string;
  conditions?: Condition[];
}

export interface HttpRoute extends KubeObject {
  spec: { parentRefs?: ParentRef[]; hostnames?: string[]; rules: RouteRule[] };
  status?: { parents: ParentStatus[] };
}

export interface ReferenceGrant extends KubeObject {
  spec?: { from: (GroupKind & { namespace: string })[]; to: (GroupKind & { name?: string })[] };
}

interface GatewayResources {
  [GATEWAY_CLASSES]: GatewayClass;
  [GATEWAYS]: Gateway;
  [HTTP_ROUTES]: HttpRoute;
  [REFERENCE_GRANTS]: ReferenceGrant;
}

/** Objects without a spec are left out: they can only come from a definition that is not the add-on's. */
export function listOf<Key extends keyof GatewayResources>(
  view: ClusterView,
  resource: Key,
  namespace?: string,
): GatewayResources[Key][] {
  const objects: readonly KubeObject[] = view.list(resource, namespace);
  return objects.filter((object) => 'spec' in object) as GatewayResources[Key][];
}

export function find<Key extends keyof GatewayResources>(
  view: ClusterView,
  resource: Key,
  ref: ObjectRef,
): GatewayResources[Key] | undefined {
  return listOf(view, resource, ref.namespace).find(({ metadata }) => metadata.name === ref.name);
}
