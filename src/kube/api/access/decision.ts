import { joinErrors } from '../../../base/go-format.ts';
import type { UserInfo } from '../request.ts';
import { type AccessView, bindingsIn, type Grant, grantsOf, missingRoleText, roleOf } from './grants.ts';
import { type Action, RBAC_GROUP, ruleAllows } from './rules.ts';
import { MASTERS_GROUP } from './users.ts';

export interface Decision {
  allowed: boolean;
  /** In the API server's words. */
  reason?: string | undefined;
  /** What allowed it, where a binding did. */
  grant?: Grant;
}

function describeGrant({ binding: { kind, metadata, roleRef }, subject }: Grant): string {
  const qualified = (name: string, namespace?: string): string => (namespace ? `${name}/${namespace}` : name);
  const home = subject.kind === 'ServiceAccount' ? (subject.namespace ?? metadata.namespace) : undefined;
  const role = `${roleRef.kind} "${roleRef.name}"`;
  return `${kind} "${qualified(metadata.name, metadata.namespace)}" of ${role} to ${subject.kind} "${qualified(subject.name, home)}"`;
}

/** Which of a user's bindings refer to no role, as the API server says it; undefined where all do. */
export function missingRolesText(grants: readonly Grant[]): string | undefined {
  const texts = grants.filter(({ role }) => !role).map(({ binding }) => missingRoleText(binding.roleRef));
  return texts.length > 0 ? joinErrors(texts) : undefined;
}

/** A kubelet needs no binding. It has the rules of `system:node`, and reads only its own Node and Pods. */
function isAllowedToNode(view: AccessView, { name, groups }: UserInfo, action: Action): boolean {
  const node = /^system:node:(.+)/.exec(name)?.[1];
  if (!node || !groups.includes('system:nodes') || 'path' in action) return false;
  const role = roleOf(view, { apiGroup: RBAC_GROUP, kind: 'ClusterRole', name: 'system:node' });
  if (!role?.rules?.some((rule) => ruleAllows(rule, action))) return false;
  if (action.verb === 'create') return true;
  const { namespace, name: target = '' } = action;
  if (action.resource === 'nodes') return target === node;
  if (action.resource === 'pods') return view.get('pods', { namespace, name: target })?.spec.nodeName === node;
  if (action.resource !== 'secrets' && action.resource !== 'configmaps') return true;
  const users = view.list('pods', namespace).filter(({ spec }) => spec.nodeName === node);
  return target !== '' && users.some(({ spec }) => JSON.stringify(spec).includes(JSON.stringify(target)));
}

/** What the Node authorizer says to a kubelet that asks for more than its own. */
function nodeRefusal({ name: user }: UserInfo, action: Action): string | undefined {
  const node = /^system:node:(.+)/.exec(user)?.[1];
  if (!node || 'path' in action || !['get', 'list', 'watch'].includes(action.verb)) return undefined;
  const { resource, name } = action;
  if (resource === 'nodes')
    return `node '${node}' cannot read ${name ? `'${name}'` : 'all nodes'}, only its own Node object`;
  if (!['pods', 'secrets', 'configmaps'].includes(resource)) return undefined;
  if (name) return `no relationship found between node '${node}' and this object`;
  return resource === 'pods' ? 'can only list/watch pods with spec.nodeName field selector' : 'No Object name found';
}

/** Whether the API server lets a user do something. */
export function decideAccess(view: AccessView, user: UserInfo, action: Action): Decision {
  if (user.groups.includes(MASTERS_GROUP) || isAllowedToNode(view, user, action)) return { allowed: true };
  const grants = grantsOf(view, user, bindingsIn(view, action.namespace));
  const grant = grants.find(({ role }) => role?.rules?.some((rule) => ruleAllows(rule, action)));
  if (grant) return { allowed: true, reason: `RBAC: allowed by ${describeGrant(grant)}`, grant };
  const missing = missingRolesText(grants);
  return { allowed: false, reason: missing ? `RBAC: ${missing}` : nodeRefusal(user, action) };
}
