import { SECOND } from '../../../base/clock.ts';
import { sumOf } from '../../../base/sums.ts';
import type { HorizontalPodAutoscalerSpec, HPAScalingPolicy, HPAScalingRules } from '../../api/generated/types.ts';

const DEFAULT_DOWN_WINDOW_SECONDS = 300;
/** The longest window or period that an autoscaler may ask for. */
const MEMORY = 3600 * SECOND;

interface Entry {
  time: number;
  replicas: number;
}

/** The size that an autoscaler may go to, and the reason for its ScalingLimited condition. */
export interface Limited {
  replicas: number;
  reason: 'DesiredWithinRange' | 'TooFewReplicas' | 'TooManyReplicas' | 'ScaleUpLimit' | 'ScaleDownLimit';
}

const within = (entries: readonly Entry[], span: number, now: number): Entry[] =>
  entries.filter(({ time }) => time > now - span);

/** What one autoscaler has lately recommended and done, which holds back what it does next. */
export class Pacing {
  #recommendations: Entry[];
  #changes: Entry[] = [];

  constructor(replicas: number, now: number) {
    this.#recommendations = [{ time: now, replicas }];
  }

  /** Goes no higher than the lowest recent recommendation, and no lower than the highest. */
  stabilise({ behavior }: HorizontalPodAutoscalerSpec, current: number, wanted: number, now: number): number {
    const recent = (seconds: number): number[] =>
      within(this.#recommendations, seconds * SECOND, now).map(({ replicas }) => replicas);
    const floor = Math.min(wanted, ...recent(behavior?.scaleUp?.stabilizationWindowSeconds ?? 0));
    const ceiling = Math.max(
      wanted,
      ...recent(behavior?.scaleDown?.stabilizationWindowSeconds ?? DEFAULT_DOWN_WINDOW_SECONDS),
    );
    this.#recommendations = [...within(this.#recommendations, MEMORY, now), { time: now, replicas: wanted }];
    return behavior ? Math.min(Math.max(current, floor), ceiling) : ceiling;
  }

  limit(spec: HorizontalPodAutoscalerSpec, current: number, wanted: number, now: number): Limited {
    const { behavior, minReplicas = 1, maxReplicas } = spec;
    const most = behavior ? this.#furthest(behavior.scaleUp, 1, current, now) : Math.max(2 * current, 4);
    const fewest = behavior ? this.#furthest(behavior.scaleDown, -1, current, now) : 0;
    if (wanted > most && most < maxReplicas) return { replicas: most, reason: 'ScaleUpLimit' };
    if (wanted > maxReplicas) return { replicas: maxReplicas, reason: 'TooManyReplicas' };
    if (wanted < fewest && fewest > minReplicas) return { replicas: fewest, reason: 'ScaleDownLimit' };
    if (wanted < minReplicas) return { replicas: minReplicas, reason: 'TooFewReplicas' };
    return { replicas: wanted, reason: 'DesiredWithinRange' };
  }

  noteChange(replicas: number, now: number): void {
    this.#changes = [...within(this.#changes, MEMORY, now), { time: now, replicas }];
  }

  #furthest(rules: HPAScalingRules | undefined, direction: 1 | -1, current: number, now: number): number {
    if (!rules?.policies || rules.selectPolicy === 'Disabled') return current;
    const stepOf = ({ type, value, periodSeconds }: HPAScalingPolicy): number => {
      const start = current - sumOf(within(this.#changes, periodSeconds * SECOND, now), ({ replicas }) => replicas);
      const allowance = type === 'Pods' ? value : Math.ceil((start * value) / 100);
      return Math.max(allowance - direction * (current - start), 0);
    };
    const select = rules.selectPolicy === 'Min' ? Math.min : Math.max;
    return current + direction * select(...rules.policies.map(stepOf));
  }
}
