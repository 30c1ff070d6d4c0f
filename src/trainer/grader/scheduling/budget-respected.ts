import * as z from 'zod';
import { defineProbe, Missing } from '../probe.ts';

export const budgetRespected = defineProbe({
  name: 'budgetRespected',
  summary: 'Nobody deleted a Pod that a PodDisruptionBudget would not have let be evicted.',
  schema: z.strictObject({ name: z.string(), namespace: z.string().default('default') }),
  wanted: ({ name }) => `no more Pods down than PodDisruptionBudget ${name} allows`,
  observe({ name, namespace }, { view }) {
    const budget = view.get('poddisruptionbudgets.policy', { name, namespace });
    if (!budget) throw new Missing(`PodDisruptionBudget ${name} is gone`);
    if (!view.wasOverridden(budget)) return { passed: true, found: 'it was respected' };
    return {
      passed: false,
      found: 'a Pod was deleted while the budget allowed no disruption',
      nearMiss: 'Only an eviction asks the budget. `delete pod` and `drain --disable-eviction` do not.',
    };
  },
});
