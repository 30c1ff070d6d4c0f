import { SECOND } from '../../base/clock.ts';
import type { Pod } from '../../kube/api/generated/types.ts';
import { isPodActive } from '../../kube/api/pods.ts';
import { type EvictionForecast, forecastEviction } from '../../kube/controllers/nodes/eviction-forecast.ts';
import type { WorldView } from './tool.ts';

export interface Countdown extends EvictionForecast {
  secondsLeft: number;
}

/** The eviction that a taint has in store for a Pod, by the controller's own deadline where it has set one. */
export function countdownOf(pod: Pod, { view, clock, evictionDeadlines }: WorldView): Countdown | undefined {
  const node = view.get('nodes', { name: pod.spec.nodeName ?? '' });
  const forecast = node && isPodActive(pod) ? forecastEviction(pod, node, clock.now()) : undefined;
  if (!forecast) return undefined;
  const at = evictionDeadlines.get(pod.metadata.uid) ?? forecast.at;
  return { ...forecast, at, secondsLeft: Math.max(0, Math.ceil((at - clock.now()) / SECOND)) };
}
