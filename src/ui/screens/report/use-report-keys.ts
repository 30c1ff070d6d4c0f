import type { TaskSummary } from '../../../trainer/history/summary.ts';
import { retryPlan } from '../../../trainer/review/retry.ts';
import { lostPoints } from '../../../trainer/review/scores.ts';
import { useBackKey } from '../../hooks/use-back-key.ts';
import { useServices } from '../../hooks/use-services.ts';
import type { Binding } from '../../input/bindings.ts';

/** The keys that every report has: trying again, and the ways out. */
export function useReportKeys(tasks: readonly TaskSummary[], index: number): Binding[] {
  const { trainer, navigator } = useServices();
  const retry = (some: TaskSummary[], variant: 'same' | 'new') => (): void =>
    navigator.launch(trainer.start(retryPlan(some, variant)), tasks.length === 1 ? 'replace' : 'open');
  const chosen = tasks.slice(index, index + 1);
  const failed = tasks.length > 1 ? tasks.filter(lostPoints) : [];
  return [
    { keys: ['r'], does: 'retry', run: retry(chosen, 'same') },
    { keys: ['v'], does: 'new variant', run: retry(chosen, 'new') },
    ...(failed.length > 0 ? [{ keys: ['f'], does: 'retry all failed', run: retry(failed, 'same') }] : []),
    { keys: ['h'], does: 'home', run: () => navigator.home() },
    useBackKey('q'),
  ];
}
