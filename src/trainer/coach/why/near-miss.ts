import type { Pod, Taint, Toleration } from '../../../kube/api/generated/types.ts';
import { formatToleration, mismatchedFields, type TolerationField } from '../../../kube/api/taints.ts';
import { likelyTypo, listed } from '../../wording.ts';

/** One with another key was meant for another taint, unless the key looks mistyped or the value gives it away. */
function isMeantFor(toleration: Toleration, taint: Taint): boolean {
  const fields = mismatchedFields(toleration, taint);
  if (!fields.includes('key')) return true;
  const hasSameValue = Boolean(taint.value) && toleration.value === taint.value;
  return hasSameValue || likelyTypo(taint.key, [toleration.key ?? '']) !== undefined;
}

/** A line on the toleration that comes closest to an untolerated taint, and the fields in which it differs. */
export function nearMiss({ spec }: Pod, taint: Taint): string[] {
  const misses = (toleration: Toleration): TolerationField[] => mismatchedFields(toleration, taint);
  const candidates = (spec.tolerations ?? []).filter((toleration) => isMeantFor(toleration, taint));
  const [closest] = candidates.sort((a, b) => misses(a).length - misses(b).length);
  if (!closest) return [];
  const differences = misses(closest).map((field) => `its ${field} is ${closest[field] || 'empty'}, not ${taint[field] || 'empty'}`);
  return [`toleration ${formatToleration(closest)} comes close, but ${listed(differences)}`];
}
