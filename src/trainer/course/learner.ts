import type { Plan } from '../attempt/plan.ts';
import type { Bank } from '../bank/bank.ts';
import type { Trainer } from '../trainer.ts';
import { type CourseProgress, type CourseStep, courseProgress } from './progress.ts';

/** Where this computer's learner is in the course. */
export function learnerProgress({ bank, history }: Pick<Trainer, 'bank' | 'history'>): CourseProgress {
  return courseProgress(bank, history.finished());
}

/** What to start for a step. */
export function planOfStep({ kind, title, tasks }: CourseStep): Plan {
  const questions = tasks.map(({ id }) => ({ id }));
  if (kind === 'checkpoint') return { mode: 'drill', questions };
  return questions.length > 0 ? { mode: 'practice', title, questions } : { mode: 'sandbox' };
}

export function placementPlan({ curriculum }: Bank): Plan {
  return { mode: 'drill', questions: curriculum.course.placement.map(({ task }) => ({ id: task })) };
}
