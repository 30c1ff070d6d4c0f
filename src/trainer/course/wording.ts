import { counted } from '../../base/text.ts';
import type { Bank } from '../bank/bank.ts';
import { type AttemptSummary, PASS_PERCENT } from '../history/summary.ts';
import { isAttemptAt, PLACEMENT_TITLE } from './learner.ts';
import type { CourseProgress, CourseStep, StepState } from './progress.ts';

export const MARKS: Record<StepState, string> = { done: '✓', skipped: '»', open: '·' };

function countOf(steps: readonly CourseStep[], wanted: StepState): number {
  return steps.filter(({ state }) => state === wanted).length;
}

/** Such as "3 of 8 done, 2 skipped". */
export function tallyOf(steps: readonly CourseStep[]): string {
  const skipped = countOf(steps, 'skipped');
  return `${countOf(steps, 'done')} of ${steps.length} done${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}

/** Such as "Unit 2 of 20: Deployments". */
export function placeOf({ units, next }: CourseProgress): string {
  if (!next) return 'The course is finished';
  return `Unit ${units.findIndex(({ id }) => id === next.unit) + 1} of ${units.length}: ${next.title}`;
}

/** Such as "2. Running applications", for the id of a unit or of one of its lessons. */
export function unitHeadingOf({ curriculum }: Bank, id: string): string {
  const { units } = curriculum.course;
  const index = units.findIndex((unit) => unit.id === id || unit.lessons.some((lesson) => lesson.id === id));
  return `${index + 1}. ${units[index]?.title}`;
}

/** A retry has its question's title, and not the lesson's. */
function isRetryIn(step: CourseStep, { mode, tasks }: AttemptSummary): boolean {
  const isOfStep = ({ id }: { id: string }): boolean => step.tasks.some((task) => task.id === id);
  return mode === 'practice' && step.kind === 'lesson' && step.isTyped && tasks.every(isOfStep);
}

/** What an attempt means for the course. Undefined for one that is no part of it. */
export function outlookAfter(attempt: AttemptSummary, { steps, next }: CourseProgress): string | undefined {
  const coming = next ? `Next: ${next.title} (c).` : 'That ends the course. Now sit mock exams.';
  if (attempt.title === PLACEMENT_TITLE) {
    const lessons = steps.filter(({ kind }) => kind === 'lesson');
    return `You skip ${counted(countOf(lessons, 'skipped'), 'lesson')}. ${coming}`;
  }
  const step = steps.find((each) => isAttemptAt(each, attempt) || isRetryIn(each, attempt));
  if (!step) return undefined;
  if (step.state !== 'open') return `${step.kind === 'lesson' ? 'Lesson done' : 'Checkpoint passed'}. ${coming}`;
  const need = `${step.kind === 'lesson' ? 'Each task' : 'It'} needs ${PASS_PERCENT}%.`;
  return step === next ? `${need} Try again (c), or skip it under Course on the home screen.` : `${need} ${coming}`;
}
