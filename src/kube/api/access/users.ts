import type { UserInfo } from '../request.ts';

export const MASTERS_GROUP = 'system:masters';
export const AUTHENTICATED_GROUP = 'system:authenticated';
const UNAUTHENTICATED_GROUP = 'system:unauthenticated';

export const ANONYMOUS: UserInfo = { name: 'system:anonymous', groups: [UNAUTHENTICATED_GROUP] };

export interface ServiceAccountRef {
  namespace: string;
  name: string;
}

export const serviceAccountName = ({ namespace, name }: ServiceAccountRef): string =>
  `system:serviceaccount:${namespace}:${name}`;

export function serviceAccountOf(userName: string): ServiceAccountRef | undefined {
  const [, namespace, name] = /^system:serviceaccount:([^:]+):([^:]+)$/.exec(userName) ?? [];
  return namespace && name ? { namespace, name } : undefined;
}

/** Adds the groups that the API server gives to anyone of this name, as it does for `--as`. */
export function withImpliedGroups(user: UserInfo): UserInfo {
  const account = serviceAccountOf(user.name);
  const groups = [...user.groups];
  if (account && groups.length === 0)
    groups.push('system:serviceaccounts', `system:serviceaccounts:${account.namespace}`);
  if (!groups.includes(AUTHENTICATED_GROUP) && !groups.includes(UNAUTHENTICATED_GROUP)) {
    groups.push(user.name === ANONYMOUS.name ? UNAUTHENTICATED_GROUP : AUTHENTICATED_GROUP);
  }
  return { ...user, groups };
}
