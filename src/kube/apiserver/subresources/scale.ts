import type { Scale } from '../../api/generated/types.ts';
import type { KubeObject } from '../../api/objects.ts';
import type { Subresource } from '../call.ts';
import { refuseInvalid } from '../validation/field-path.ts';

type Scalable = KubeObject & { spec: { replicas?: number }; status: { replicas?: number } };

export function scale<T extends Scalable>(selectorOf: (object: T) => string): Subresource<T> {
  const body = { apiVersion: 'autoscaling/v1', kind: 'Scale' };
  return {
    body,
    read(object): Scale {
      const { name, namespace, uid, resourceVersion, creationTimestamp } = object.metadata;
      const { replicas } = object.spec;
      return {
        ...body,
        metadata: { name, namespace, uid, resourceVersion, creationTimestamp },
        spec: replicas ? { replicas } : {},
        status: { replicas: object.status.replicas ?? 0, selector: selectorOf(object) },
      };
    },
    write({ spec: { replicas = 0 } }: Scale, old): T {
      refuseInvalid({ kind: 'Scale', group: 'autoscaling' }, old.metadata.name, (at) => {
        at.child('spec.replicas').nonNegative(replicas);
      });
      return { ...old, spec: { ...old.spec, replicas } };
    },
  };
}
