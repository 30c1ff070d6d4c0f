import { type Decision, decideAccess } from '../../api/access/decision.ts';
import { type Action, type ResourceAction, resourcePathOf } from '../../api/access/rules.ts';
import type { ApiSettings } from '../../api/component-settings.ts';
import { ApiError, forbidden } from '../../api/errors.ts';
import type { ApiRequest, UserInfo } from '../../api/request.ts';
import type { ResourceType } from '../../api/resource-types.ts';
import type { ClusterView } from '../../api/view.ts';

export function actionOf(request: ApiRequest, { group, plural: resource, namespaced }: ResourceType): ResourceAction {
  const { verb, subresource } = request;
  const namespace = (namespaced && request.namespace) || undefined;
  // A list that selects one name counts as being about that name.
  const name =
    verb === 'list' ? /^metadata\.name==?([^,]+)$/.exec(request.options?.fieldSelector ?? '')?.[1] : request.name;
  // A Namespace counts as lying in itself.
  return { verb, group, resource, subresource, name, namespace: request.resource === 'namespaces' ? name : namespace };
}

/** What an API server decides by. */
export interface Authority {
  store: ClusterView;
  settings: ApiSettings;
}

export function authorize({ store, settings }: Authority, user: UserInfo, action: Action): Decision {
  return settings.allowsEveryone ? { allowed: true } : decideAccess(store, user, action);
}

export function refuseUnauthorized(authority: Authority, user: UserInfo, action: Action): void {
  const { allowed, reason } = authorize(authority, user, action);
  if (allowed) return;
  if ('path' in action)
    throw new ApiError('Forbidden', `forbidden: User "${user.name}" cannot ${action.verb} path "${action.path}"`);
  const { verb, group, resource, namespace, name } = action;
  const scope = namespace ? `in the namespace "${namespace}"` : 'at the cluster scope';
  const denial = `User "${user.name}" cannot ${verb} resource "${resourcePathOf(action)}" in API group "${group}" ${scope}`;
  throw forbidden(group ? `${resource}.${group}` : resource, name, reason ? `${denial}: ${reason}` : denial);
}
