import type { Plan } from '../attempt/plan.ts';
import type { TaskSummary } from '../history/summary.ts';

/** Practice of tasks met before: exactly as they were, or with new seeds and so with other names and causes. */
export function retryPlan(tasks: readonly TaskSummary[], variant: 'same' | 'new'): Plan {
  return { mode: 'practice', questions: tasks.map(({ id, seed }) => (variant === 'same' ? { id, seed } : { id })) };
}
