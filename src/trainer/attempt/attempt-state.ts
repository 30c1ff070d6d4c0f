// How the parts of a running attempt look to a front end.
import type { Question } from '../bank/question.ts';
import { examReferenceOf, type Reference, referenceOf } from '../coach/pages/reference.ts';
import type { TaskRecord, TaskResult } from '../history/records.ts';
import { isTouched } from '../history/summary.ts';
import type { WalkGuide } from '../walkthrough/walk-guide.ts';
import { pointsFor } from './grading.ts';
import type { Activity, TaskState } from './live-attempt.ts';
import type { Mode } from './plan.ts';
import type { Request } from './worlds/stepped-terminal.ts';

/** What is shown of a task, and not stored. */
export interface TaskView {
  checked?: TaskResult;
  walkGuide?: WalkGuide | undefined;
  isMapOpen?: boolean;
}

export function activityOf(request: Request | undefined): Activity {
  if (!request || request.kind === 'pause') return { kind: 'busy' };
  if (request.kind === 'edit') return { kind: 'edit', request: request.request };
  if (request.kind === 'page') return { kind: 'page', text: request.text };
  return { kind: 'prompt', prompt: request.request.prompt, purpose: request.request.purpose };
}

function choiceOf({ options }: Question, chosen: readonly number[]): TaskState['choice'] {
  if (!options) return undefined;
  // Saying that a prediction has one answer would give some of it away.
  const isSingle = options.filter(({ correct }) => correct !== false).length === 1;
  return { options: options.map(({ text }) => text), multiple: !isSingle, chosen };
}

function referenceIn(mode: Mode, { summary: { domain }, text, explanation }: Question): Reference | undefined {
  return mode === 'practice' ? referenceOf({ domain, explanation }) : examReferenceOf({ domain, text, explanation });
}

export function taskStateOf(
  mode: Mode,
  index: number,
  task: TaskRecord,
  question: Question | undefined,
  { checked }: TaskView,
): TaskState {
  const { text, host, examHost, flagged, done = false, help, chosen = [] } = task;
  // A title hints at the cause.
  const title = mode === 'exam' ? `Task ${index + 1}` : task.question.title;
  const hintsShown = help.filter(({ kind }) => kind === 'hint').map((hint) => hint.text);
  return {
    question: mode === 'sandbox' || mode === 'lesson' ? undefined : { ...task.question, title },
    text: question?.text ?? text,
    host: examHost ?? host,
    reference: question && referenceIn(mode, question),
    points: pointsFor(question),
    flagged,
    done,
    touched: isTouched(task),
    choice: question && choiceOf(question, chosen),
    hints: { shown: hintsShown, total: question?.hints.length ?? 0 },
    checked,
  };
}
