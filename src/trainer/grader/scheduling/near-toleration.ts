import type { Taint, Toleration } from '../../../kube/api/generated/types.ts';
import { formatToleration, mismatchedFields } from '../../../kube/api/taints.ts';
import { likelyTypo, listed } from '../../wording.ts';

/** `toleration team=red:NoSchedule`, or `toleration of every NoExecute taint`. */
export function describeToleration(toleration: Toleration): string {
  if (toleration.key) return `toleration ${formatToleration(toleration)}`;
  return `toleration of every ${toleration.effect ? `${toleration.effect} ` : ''}taint`;
}

/** Names the toleration that was probably meant for a taint, and the fields in which it misses. */
export function nearToleration(tolerations: readonly Toleration[] | undefined, taint: Taint): string | undefined {
  const meant = tolerations?.find(({ key }) => !key || key === taint.key || likelyTypo(taint.key, [key]));
  const fields = meant ? mismatchedFields(meant, taint) : [];
  if (!meant || fields.length === 0) return undefined;
  return `The ${describeToleration(meant)} differs from the taint in its ${listed(fields)}.`;
}
