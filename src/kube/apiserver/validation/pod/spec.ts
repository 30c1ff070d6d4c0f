import type { PodSpec } from '../../../api/generated/types.ts';
import type { FieldPath } from '../field-path.ts';
import { validateAffinity, validateSpread, validateToleration } from './scheduling.ts';

export function validatePodSpec(spec: PodSpec, at: FieldPath): void {
  if (spec.containers.length === 0) at.child('containers').required();
  if (spec.affinity) validateAffinity(spec.affinity, at.child('affinity'));
  validateSpread(spec.topologySpreadConstraints ?? [], at.child('topologySpreadConstraints'));
  at.child('tolerations').each(spec.tolerations, validateToleration);
}
