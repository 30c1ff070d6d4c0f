import { DEFAULT_API_SETTINGS } from '../../../api/component-settings.ts';
import type { Pod, Toleration } from '../../../api/generated/types.ts';
import type { AdmissionPlugin } from '../../call.ts';

/** Gives a Pod some time on a failing node, five minutes by default, unless it says otherwise. */
export function withDefaultTolerations(
  own: readonly Toleration[] = [],
  { notReady, unreachable } = DEFAULT_API_SETTINGS.tolerationSeconds,
): Toleration[] {
  const defaults = Object.entries({ 'not-ready': notReady, unreachable }).map(([state, tolerationSeconds]) => ({
    key: `node.kubernetes.io/${state}`,
    operator: 'Exists',
    effect: 'NoExecute',
    tolerationSeconds,
  }));
  const isOwn = (wanted: string): boolean =>
    own.some(({ key = wanted, effect = 'NoExecute' }) => key === wanted && effect === 'NoExecute');
  return [...own, ...defaults.filter(({ key }) => !isOwn(key))];
}

export const defaultTolerations: AdmissionPlugin<Pod> = {
  resources: ['pods'],
  operations: ['create', 'update'],
  mutate({ object: { spec }, call }): void {
    spec.tolerations = withDefaultTolerations(spec.tolerations, call.settings.tolerationSeconds);
  },
};
