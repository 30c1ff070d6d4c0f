import { DAY, HOUR, MINUTE, SECOND } from '../../../base/clock.ts';
import type { TabStops } from '../../../base/table.ts';

export const KUBEADM_TAB_STOPS: TabStops = { minWidth: 10, padding: 3 };

const UNITS = Object.entries({ y: 365 * DAY, d: DAY, h: HOUR, m: MINUTE, s: SECOND });

/** In its largest whole unit. A moment has always passed, so a new certificate has `364d` left. */
export function timeLeft(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => milliseconds > each) ?? [];
  return size ? `${Math.floor((milliseconds - 1) / size)}${unit}` : '<invalid>';
}
