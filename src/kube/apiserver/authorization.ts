import { forbidden } from '../api/errors.ts';
import type { Authorizer, Call } from './call.ts';

export const allowEveryone: Authorizer = () => ({ allowed: true });

export function refuseUnauthorized(call: Call, authorize: Authorizer): void {
  const { user, verb, type, subresource, namespace, name } = call;
  if (user.groups.includes('system:masters')) return;
  const { allowed, reason } = authorize(call, call.store);
  if (allowed) return;
  const resource = subresource ? `${type.plural}/${subresource}` : type.plural;
  const scope = namespace ? `in the namespace "${namespace}"` : 'at the cluster scope';
  const denial = `User "${user.name}" cannot ${verb} resource "${resource}" in API group "${type.group}" ${scope}`;
  throw forbidden(type.key, name, reason ? `${denial}: ${reason}` : denial);
}
