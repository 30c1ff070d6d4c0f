import { learnerProgress } from '../../../trainer/course/learner.ts';
import { outlookAfter } from '../../../trainer/course/wording.ts';
import type { AttemptSummary } from '../../../trainer/history/summary.ts';
import { useFresh } from '../../hooks/use-fresh.ts';
import { useServices } from '../../hooks/use-services.ts';
import type { Binding } from '../../input/bindings.ts';
import { openStep } from './open-step.ts';

/** For the result of an attempt that belongs to the course: a line on what comes next, and the key that goes there. */
export function useCourseOutlook(attempt: AttemptSummary): { line?: string; keys: Binding[] } {
  const { trainer, navigator } = useServices();
  const [progress] = useFresh(() => learnerProgress(trainer));
  const line = outlookAfter(attempt, progress);
  const { next } = progress;
  if (!line || !next) return { line, keys: [] };
  const run = (): void => {
    navigator.home();
    openStep(next, trainer, navigator);
  };
  return { line, keys: [{ keys: ['c'], does: 'continue', run }] };
}
