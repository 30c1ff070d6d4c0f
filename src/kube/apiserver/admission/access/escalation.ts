// Nobody may hand out a right that they do not hold, unless they are allowed to `escalate` or `bind`.

import { type Binding, bindingsIn, grantsOf, roleOf } from '../../../api/access/grants.ts';
import { actionsBeyond, compactRules, formatRule, RBAC_GROUP, ruleOf } from '../../../api/access/rules.ts';
import { notFound } from '../../../api/errors.ts';
import type { PolicyRule, Role } from '../../../api/generated/types.ts';
import { authorize } from '../../auth/authorize.ts';
import { type AdmissionPlugin, type Call, Denial } from '../../call.ts';

function mayAlways(call: Call, verb: string, resource: string, name: string): boolean {
  const { user, namespace } = call;
  return authorize(call, user, { verb, group: RBAC_GROUP, resource, name, namespace }).allowed;
}

function refuseUnheld({ store, user, namespace }: Call, granted: readonly PolicyRule[] = []): void {
  const held = grantsOf(store, user, bindingsIn(store, namespace)).flatMap(({ role }) => role?.rules ?? []);
  const missing = compactRules(actionsBeyond(held, granted).map(ruleOf)).map(formatRule);
  if (missing.length === 0) return;
  const who = `user "${user.name}" (groups=[${user.groups.map((group) => `"${group}"`).join(' ')}])`;
  throw new Denial(`${who} is attempting to grant RBAC permissions not currently held:\n${missing.sort().join('\n')}`);
}

export const roleEscalation: AdmissionPlugin<Role> = {
  resources: [`roles.${RBAC_GROUP}`, `clusterroles.${RBAC_GROUP}`],
  operations: ['create', 'update'],
  validate({ object, call }): void {
    if (!mayAlways(call, 'escalate', call.type.plural, object.metadata.name)) refuseUnheld(call, object.rules);
  },
};

export const bindingEscalation: AdmissionPlugin<Binding> = {
  resources: [`rolebindings.${RBAC_GROUP}`, `clusterrolebindings.${RBAC_GROUP}`],
  operations: ['create', 'update'],
  validate({ object: { roleRef }, call }): void {
    if (mayAlways(call, 'bind', `${roleRef.kind.toLowerCase()}s`, roleRef.name)) return;
    const role = roleOf(call.store, roleRef, call.namespace);
    if (!role) throw notFound(call.type.key, roleRef.name);
    refuseUnheld(call, role.rules);
  },
};
