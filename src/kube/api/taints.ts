import type { Taint, Toleration } from './generated/types.ts';

/** The taints that the control plane sets by itself. */
export const NODE_TAINTS = {
  notReady: 'node.kubernetes.io/not-ready',
  unreachable: 'node.kubernetes.io/unreachable',
  unschedulable: 'node.kubernetes.io/unschedulable',
  memoryPressure: 'node.kubernetes.io/memory-pressure',
  diskPressure: 'node.kubernetes.io/disk-pressure',
  pidPressure: 'node.kubernetes.io/pid-pressure',
  networkUnavailable: 'node.kubernetes.io/network-unavailable',
  outOfService: 'node.kubernetes.io/out-of-service',
} as const;

export type TolerationField = 'key' | 'value' | 'effect';

/** The fields in which a toleration misses a taint; none where it matches. An empty key or effect matches any. */
export function mismatchedFields(toleration: Toleration, taint: Taint): TolerationField[] {
  const fields: TolerationField[] = [];
  if (toleration.key && toleration.key !== taint.key) fields.push('key');
  if (toleration.operator !== 'Exists' && (toleration.value ?? '') !== (taint.value ?? '')) fields.push('value');
  if (toleration.effect && toleration.effect !== taint.effect) fields.push('effect');
  return fields;
}

/** The first toleration that matches, which is the one whose `tolerationSeconds` count. */
export function tolerationFor(tolerations: readonly Toleration[] | undefined, taint: Taint): Toleration | undefined {
  return tolerations?.find((toleration) => mismatchedFields(toleration, taint).length === 0);
}

export function untoleratedTaints(
  taints: readonly Taint[] | undefined,
  tolerations: readonly Toleration[] | undefined,
  effects: readonly string[] = ['NoSchedule', 'NoExecute'],
): Taint[] {
  return (taints ?? []).filter((taint) => effects.includes(taint.effect) && !tolerationFor(tolerations, taint));
}

/** A node holds one taint for each key and effect, whatever the value. */
export function isSameTaint(a: Taint, b: Taint): boolean {
  return a.key === b.key && a.effect === b.effect;
}

/** `key=value:Effect`, without the parts that are empty. */
export function formatTaint({ key, value, effect }: Taint): string {
  if (!effect) return value ? `${key}=${value}:` : key;
  return value ? `${key}=${value}:${effect}` : `${key}:${effect}`;
}

/** As `kubectl describe` shows it: `maintenance:NoExecute op=Exists for 20s`. */
export function formatToleration({ key, value, effect, operator, tolerationSeconds }: Toleration): string {
  const subject = `${key ?? ''}${value ? `=${value}` : ''}${effect ? `:${effect}` : ''}`;
  const exists = operator === 'Exists' && !value ? 'op=Exists' : '';
  const duration = tolerationSeconds === undefined ? '' : ` for ${tolerationSeconds}s`;
  return [subject, exists].filter(Boolean).join(' ') + duration;
}
