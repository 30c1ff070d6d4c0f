import type { Plan } from '../attempt/plan.ts';
import type { Bank } from '../bank/bank.ts';
import type { AttemptSummary } from '../history/summary.ts';
import type { Trainer } from '../trainer.ts';
import { COURSE_MARKS } from './marks.ts';
import { type CourseProgress, type CourseStep, courseProgress } from './progress.ts';

export const PLACEMENT_TITLE = 'Placement';

/** Where this computer's learner is in the course. */
export function learnerProgress({ bank, history }: Pick<Trainer, 'bank' | 'history'>): CourseProgress {
  return courseProgress(bank, history.finished(), history.settings.read(COURSE_MARKS));
}

/** A lesson's tasks as practice, or a checkpoint's as a drill. */
export function planOfTasks({ kind, title, tasks }: CourseStep): Plan {
  return { mode: kind === 'lesson' ? 'practice' : 'drill', title, questions: tasks.map(({ id }) => ({ id })) };
}

/** What to start for a step. An open lesson goes on where it was left; any other is taken again from its start. */
export function planOfStep(step: CourseStep): Plan {
  const needsTyping = step.kind === 'lesson' && (!step.isTyped || step.state !== 'open');
  return needsTyping ? { mode: 'lesson', lesson: step.id } : planOfTasks(step);
}

export function placementPlan({ curriculum }: Bank): Plan {
  const questions = curriculum.course.placement.map(({ task }) => ({ id: task }));
  return { mode: 'drill', title: PLACEMENT_TITLE, questions };
}

/** Whether an attempt was started from this step. */
export function isAttemptAt(step: CourseStep, { mode, title }: AttemptSummary): boolean {
  return title === step.title && mode === planOfTasks(step).mode;
}
