import { RBAC_GROUP } from '../../api/access/rules.ts';
import roles from '../../api/generated/roles.json' with { type: 'json' };
import type { Call } from '../call.ts';

const apiVersion = `${RBAC_GROUP}/v1`;
const annotations = { 'rbac.authorization.kubernetes.io/autoupdate': 'true' };

/** They were valid on the server that they came from, so they skip its checks, which keeps a new world cheap. */
export function restoreBuiltInRoles({ store, clock, random }: Pick<Call, 'store' | 'clock' | 'random'>): void {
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
