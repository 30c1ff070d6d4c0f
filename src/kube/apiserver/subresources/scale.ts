import type { Scale } from '../../api/generated/types.ts';
import type { KubeObject } from '../../api/objects.ts';
import type { Subresource } from '../call.ts';
import { refuseInvalid } from '../validation/field-path.ts';

type Scalable = KubeObject & { spec: { replicas?: number }; status: { replicas?: number } };

export const SCALE_KIND = { apiVersion: 'autoscaling/v1', kind: 'Scale' };

export function scaleOf(object: KubeObject, replicas: number | undefined, status: Scale['status']): Scale {
  const { name, namespace, uid, resourceVersion, creationTimestamp } = object.metadata;
  const metadata = { name, namespace, uid, resourceVersion, creationTimestamp };
  return { ...SCALE_KIND, metadata, spec: replicas ? { replicas } : {}, status };
}

export function scale<T extends Scalable>(selectorOf: (object: T) => string): Subresource<T> {
  return {
    body: SCALE_KIND,
    read: (object) =>
      scaleOf(object, object.spec.replicas, { replicas: object.status.replicas ?? 0, selector: selectorOf(object) }),
    write({ spec: { replicas = 0 } }: Scale, old): T {
      refuseInvalid({ kind: 'Scale', group: 'autoscaling' }, old.metadata.name, (at) => {
        at.child('spec.replicas').nonNegative(replicas);
      });
      return { ...old, spec: { ...old.spec, replicas } };
    },
  };
}
