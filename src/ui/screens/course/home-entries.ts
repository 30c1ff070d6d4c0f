import { learnerProgress } from '../../../trainer/course/learner.ts';
import { placeOf, tallyOf } from '../../../trainer/course/wording.ts';
import type { Trainer } from '../../../trainer/trainer.ts';
import type { Navigator } from '../../navigation/navigator.ts';
import type { HomeEntry } from '../home-entry.ts';
import { openStep } from './open-step.ts';

/** Continue, until the course is finished, and the course as a whole. */
export function courseEntries(trainer: Trainer, navigator: Navigator): HomeEntry[] {
  const progress = learnerProgress(trainer);
  const { steps, next } = progress;
  const isUntouched = !progress.isPlaced && steps.every(({ state }) => state === 'open');
  const course: HomeEntry = {
    shortcut: 'o',
    label: 'Course',
    about: isUntouched ? 'All lessons, and a placement drill to skip what you know' : tallyOf(steps),
    open: () => navigator.open({ screen: 'course' }),
  };
  if (!next) return [course];
  // The newest unfinished attempt has first call on the key.
  const shortcut = trainer.history.unfinished().length === 0 ? 'c' : undefined;
  const open = (): void => openStep(next, trainer, navigator);
  return [{ shortcut, label: 'Continue', about: placeOf(progress), open }, course];
}
