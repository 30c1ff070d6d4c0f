import type { Kind } from '../../call.ts';
import { disruptionBudget } from './disruption-budget.ts';
import { limitRange } from './limit-range.ts';
import { resourceQuota } from './resource-quota.ts';

export const POLICY_KINDS: Kind[] = [disruptionBudget, limitRange, resourceQuota];
