import { RBAC_GROUP } from '../api/access/rules.ts';
import type { Client } from '../api/client.ts';
import roles from '../api/generated/roles.json' with { type: 'json' };
import type { Draft, ObjectOf, ResourceKey } from '../api/objects.ts';
import type { ClusterView } from '../api/view.ts';
import type { Call } from './call.ts';
import { SYSTEM_PRIORITY_CLASSES } from './kinds/cluster/priority-class.ts';
import { API_SERVICE_ADDRESS, SERVICE_RANGE } from './kinds/services/allocation.ts';

const NAMESPACES = ['kube-system', 'kube-public', 'kube-node-lease', 'default'];

export function createSystemObjects(client: Client, view: ClusterView): void {
  const ensure = <Key extends ResourceKey>(resource: Key, draft: Draft<ObjectOf<Key>>): void => {
    const { namespace, name = '' } = draft.metadata;
    if (!view.get(resource, { namespace, name })) client.create(resource, draft);
  };
  for (const name of NAMESPACES) ensure('namespaces', { metadata: { name } });
  for (const { name, value, description } of SYSTEM_PRIORITY_CLASSES) {
    ensure('priorityclasses.scheduling.k8s.io', { metadata: { name }, value, description });
  }
  ensure('servicecidrs.networking.k8s.io', { metadata: { name: 'kubernetes' }, spec: { cidrs: [SERVICE_RANGE] } });
  ensure('services', {
    metadata: { namespace: 'default', name: 'kubernetes', labels: { component: 'apiserver', provider: 'kubernetes' } },
    spec: { clusterIP: API_SERVICE_ADDRESS, ports: [{ name: 'https', port: 443, targetPort: 6443 }] },
  });
}

/** They were valid on the server that they came from, so they skip its checks, which keeps a new world cheap. */
export function restoreBuiltInRoles({ store, clock, random }: Pick<Call, 'store' | 'clock' | 'random'>): void {
  const apiVersion = `${RBAC_GROUP}/v1`;
  const annotations = { 'rbac.authorization.kubernetes.io/autoupdate': 'true' };
  const creationTimestamp = clock.timestamp();
  for (const [kind, objects] of Object.entries(roles)) {
    const resource = `${kind.toLowerCase()}s.${RBAC_GROUP}`;
    for (const object of objects) {
      if (store.get(resource, object.metadata)) continue;
      const labels: Record<string, string> = object.metadata.labels as Record<string, string>;
      const uid = random.uuid();
      const metadata = { annotations, creationTimestamp, uid, resourceVersion: '', ...object.metadata, labels };
      store.put(resource, { apiVersion, kind, ...object, metadata });
    }
  }
}
