import { formatSelector } from '../../../../base/labels.ts';
import type { ReplicaSet } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { scale } from '../../subresources/scale.ts';
import { defaultPodSpec } from '../pods/defaults.ts';
import { ownerWarnings, validateReplicas, validateSameSelector } from './template.ts';

/** Decoding always fills in the template, although OpenAPI calls it optional. */
type Decoded = ReplicaSet & { spec: Required<Pick<ReplicaSet['spec'], 'template'>> };

export const replicaSet: Kind<Decoded> = {
  resource: 'replicasets.apps',
  generationOf: ({ spec }) => spec,
  defaults({ spec }): void {
    spec.replicas ??= 1;
    defaultPodSpec(spec.template.spec);
  },
  validate({ spec }, at): void {
    at.child('spec.replicas').nonNegative(spec.replicas);
    at.child('spec.minReadySeconds').nonNegative(spec.minReadySeconds);
    validateReplicas(spec, at.child('spec'));
  },
  validateUpdate: validateSameSelector,
  warnings: ownerWarnings,
  fields: { 'status.replicas': ({ status }) => status.replicas },
  subresources: { scale: scale(({ spec }) => formatSelector(spec.selector)) },
};
