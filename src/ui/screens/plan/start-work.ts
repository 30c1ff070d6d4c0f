import { learnerProgress } from '../../../trainer/course/learner.ts';
import type { StudyItem } from '../../../trainer/study-plan/items.ts';
import type { StudyPlan } from '../../../trainer/study-plan/study-plan.ts';
import { practiceOf } from '../../../trainer/study-plan/todays-work.ts';
import type { Trainer } from '../../../trainer/trainer.ts';
import type { Navigator } from '../../navigation/navigator.ts';
import { openStep } from '../course/open-step.ts';

/** Today's work or, once that is done, the next day's. */
export function nextItems({ days }: StudyPlan): StudyItem[] {
  return days.find(({ items }) => items.length > 0)?.items ?? [];
}

/** Starts the first of the items. */
export function startWork(items: readonly StudyItem[], trainer: Trainer, navigator: Navigator): void {
  const [first] = items;
  if (!first) return;
  const step = learnerProgress(trainer).steps.find(({ id, kind }) => id === first.step && kind === first.kind);
  if (step) openStep(step, trainer, navigator);
  else if (first.kind === 'exam') navigator.open({ screen: 'briefing' });
  else if (first.kind === 'placement') navigator.open({ screen: 'placement' });
  else if (first.kind === 'drill') navigator.launch(trainer.start({ mode: 'drill', minutes: first.minutes }));
  else navigator.launch(trainer.start(practiceOf(items, trainer)));
}
