import type { Pod, Toleration } from '../../../api/generated/types.ts';
import type { AdmissionPlugin } from '../../call.ts';

const TOLERATED_KEYS = ['node.kubernetes.io/not-ready', 'node.kubernetes.io/unreachable'];

/** Gives a Pod five minutes on a failing node, unless it says otherwise. */
export function withDefaultTolerations(own: readonly Toleration[] = []): Toleration[] {
  const missing = TOLERATED_KEYS.filter(
    (wanted) => !own.some(({ key = wanted, effect = 'NoExecute' }) => key === wanted && effect === 'NoExecute'),
  );
  return [...own, ...missing.map((key) => ({ key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 300 }))];
}

export const defaultTolerations: AdmissionPlugin<Pod> = {
  resources: ['pods'],
  operations: ['create', 'update'],
  mutate({ object: { spec } }): void {
    spec.tolerations = withDefaultTolerations(spec.tolerations);
  },
};
