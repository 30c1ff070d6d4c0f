import { RBAC_GROUP } from '../../../kube/api/access/rules.ts';
import type { Client } from '../../../kube/api/client.ts';
import { isApiError } from '../../../kube/api/errors.ts';
import type { PolicyRule, Subject } from '../../../kube/api/generated/types.ts';
import type { Draft, ObjectOf, ResourceKey } from '../../../kube/api/objects.ts';

export const SYSTEM_NAMESPACE = 'kube-system';

/** Creates an object, or replaces the one that has its name. */
export function put<Key extends ResourceKey>(client: Client, resource: Key, body: Draft<ObjectOf<Key>>): void {
  try {
    client.create(resource, body);
  } catch (error) {
    if (!isApiError(error, 'AlreadyExists')) throw error;
    const { namespace, name = '' } = body.metadata;
    client.modify(resource, client.get(resource, { namespace, name }), (copy) =>
      Object.assign(copy, { ...body, metadata: copy.metadata }),
    );
  }
}

export const group = (name: string): Subject => ({ kind: 'Group', name });
export const systemAccount = (name: string): Subject => ({ kind: 'ServiceAccount', name, namespace: SYSTEM_NAMESPACE });

export function bindClusterRole(client: Client, name: string, role: string, subject: Subject): void {
  const roleRef = { apiGroup: RBAC_GROUP, kind: 'ClusterRole', name: role };
  put(client, `clusterrolebindings.${RBAC_GROUP}`, { metadata: { name }, roleRef, subjects: [subject] });
}

export function grantClusterWide(client: Client, name: string, rules: PolicyRule[], subject: Subject): void {
  put(client, `clusterroles.${RBAC_GROUP}`, { metadata: { name }, rules });
  bindClusterRole(client, name, name, subject);
}

/** A Role and its binding, which let some subjects read one object. */
export function grantRead(
  client: Client,
  name: string,
  object: { resource: string; namespace: string; name: string },
  subjects: Subject[],
): void {
  const metadata = { name, namespace: object.namespace };
  const rules = [{ apiGroups: [''], resources: [object.resource], resourceNames: [object.name], verbs: ['get'] }];
  put(client, `roles.${RBAC_GROUP}`, { metadata, rules });
  put(client, `rolebindings.${RBAC_GROUP}`, {
    metadata,
    roleRef: { apiGroup: RBAC_GROUP, kind: 'Role', name },
    subjects,
  });
}
