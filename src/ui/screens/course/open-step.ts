import { isAttemptAt, learnerProgress, planOfStep, planOfTasks } from '../../../trainer/course/learner.ts';
import type { CourseStep } from '../../../trainer/course/progress.ts';
import type { Trainer } from '../../../trainer/trainer.ts';
import type { Navigator } from '../../navigation/navigator.ts';

/** Takes up an attempt that was left at this step, or else starts the step. A checkpoint waits for Enter. */
export function openStep(step: CourseStep, trainer: Trainer, navigator: Navigator): void {
  const left = trainer.history.unfinished().find((attempt) => isAttemptAt(step, attempt));
  if (left) navigator.launch(trainer.resume(left.id));
  else if (step.kind === 'checkpoint') navigator.open({ screen: 'checkpoint', step });
  else navigator.launch(trainer.start(planOfStep(step)));
}

/** From the end of a lesson to its tasks or, where it has none, to the next open step. */
export function goOnAfterLesson(id: string, trainer: Trainer, navigator: Navigator): void {
  const { steps } = learnerProgress(trainer);
  const [lesson, ...later] = steps.slice(steps.findIndex((step) => step.id === id));
  const next = later.find(({ state }) => state === 'open');
  navigator.home();
  if (lesson?.tasks.length) navigator.launch(trainer.start(planOfTasks(lesson)));
  else if (next) openStep(next, trainer, navigator);
}
