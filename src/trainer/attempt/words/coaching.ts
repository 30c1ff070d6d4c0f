import { referenceOf, searchAdvice } from '../../coach/pages/reference.ts';
import { RequestError } from '../../errors.ts';
import { letterOf } from '../../grader/choice.ts';
import { formatResult } from '../../grader/report.ts';
import type { TaskRecord } from '../../history/records.ts';
import { gradeTask } from '../grading.ts';
import { GRADED_MODES, type Word } from './word.ts';

export const check: Word = {
  name: 'check',
  summary: 'grade this task as it stands',
  modes: ['practice'],
  async run({ workspace: { taskWorld }, recorder, view, tasks, current, say }): Promise<void> {
    await taskWorld.stage?.runScripts();
    const result = gradeTask(taskWorld, recorder.task);
    view.checked = result;
    say(formatResult(result));
    if (result.score < result.max) {
      if (taskWorld.stage?.needsGrace())
        say('A change can take a while to show here: try `sleep 60`. `finish` waits for it.');
      return;
    }
    say(current + 1 < tasks.length ? 'Solved. Type `next`, or `finish` to record it.' : 'Solved. Type `finish`.');
  },
};

export const hint: Word = {
  name: 'hint',
  summary: 'show the next hint',
  modes: ['practice'],
  run({ question, tasks, current, recorder, say }): void {
    const hints = question?.hints ?? [];
    const shown = tasks[current]?.hints.shown.length ?? 0;
    const next = hints[shown];
    if (next === undefined) throw new RequestError('There are no more hints; `solution` shows the answer.');
    recorder.noteHelp('hint', next);
    say(`Hint ${shown + 1} of ${hints.length}: ${next}`);
  },
};

export const reference: Word = {
  name: 'reference',
  summary: "print the address of this task's official page",
  modes: GRADED_MODES,
  run: ({ tasks, current, say }) => say(tasks[current]?.reference?.address ?? 'This task has no official page.'),
};

function solutionText({ question, solution, explanation, options = [] }: TaskRecord): string {
  const reasons = options.map(({ correct, why }, index) => `${correct ? '✓' : '✗'} ${letterOf(index)}) ${why}`);
  const page = referenceOf({ domain: question.domain, explanation });
  const advice = page && searchAdvice(page);
  return [solution.trimEnd(), reasons.join('\n'), explanation, advice].filter(Boolean).join('\n\n');
}

export const solution: Word = {
  name: 'solution',
  summary: 'show a solution, and why it works',
  modes: ['practice'],
  isHelp: true,
  run: ({ recorder, say }) => say(solutionText(recorder.task)),
};
