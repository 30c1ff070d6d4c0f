import { conditionOf } from './objects.ts';

interface Condition {
  type: string;
  status: string;
  lastTransitionTime?: string;
}

/** The conditions with one added or replaced in place. Its transition time moves only when its status does. */
export function withCondition<T extends Condition>(conditions: T[] = [], condition: T, timestamp: string): T[] {
  const old = conditionOf({ conditions }, condition.type);
  const lastTransitionTime = old?.status === condition.status ? old.lastTransitionTime : timestamp;
  const updated = { ...condition, lastTransitionTime };
  return old ? conditions.map((each) => (each === old ? updated : each)) : [...conditions, updated];
}

export function withoutCondition<T extends Condition>(conditions: T[] | undefined, type: string): T[] | undefined {
  const others = conditions?.filter((condition) => condition.type !== type);
  return others?.length ? others : undefined;
}
