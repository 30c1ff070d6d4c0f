import { RequestError } from '../../errors.ts';
import { withOptions } from '../../grader/choice.ts';
import type { TaskSession } from '../task-session.ts';
import { GRADED_MODES, type Word } from './word.ts';

export const task: Word = {
  name: 'task',
  summary: 'print the task',
  modes: GRADED_MODES,
  run: ({ task: { record, question }, say }) => say(withOptions(record.text, question?.options)),
};

export const next: Word = {
  name: 'next',
  summary: 'go to the next task',
  modes: GRADED_MODES,
  run: ({ tasks, current, show, say }) =>
    current + 1 < tasks.length ? show(current + 1) : say('This is the last task; `finish` ends the attempt.'),
};

export const prev: Word = {
  name: 'prev',
  summary: 'go to the task before',
  modes: GRADED_MODES,
  run: ({ current, show, say }) => (current > 0 ? show(current - 1) : say('This is the first task.')),
};

export const goto: Word = {
  name: 'goto',
  operands: 'N',
  summary: 'go to task N',
  modes: GRADED_MODES,
  run({ tasks, show }, args): Promise<void> {
    const index = Number(args.join(' ')) - 1;
    if (!tasks[index]) throw new RequestError(`goto takes a number from 1 to ${tasks.length}.`);
    return show(index);
  },
};

export const flag: Word = {
  name: 'flag',
  summary: 'mark this task to come back to, or take the mark off',
  modes: GRADED_MODES,
  run({ task: { record }, current, say }): void {
    record.flagged = !record.flagged;
    say(`Task ${current + 1} is ${record.flagged ? 'flagged' : 'no longer flagged'}.`);
  },
};

function overviewLine({ record, points, isTouched }: TaskSession, index: number, isCurrent: boolean): string {
  const state = `${isTouched ? 'begun' : 'not begun'}${record.flagged ? ', flagged' : ''}`;
  const number = `${isCurrent ? '>' : ' '} ${String(index + 1).padStart(2)}`;
  return `${number}  ${String(points).padStart(2)} pt  ${state.padEnd(18)}  ${record.question.title}`;
}

export const overview: Word = {
  name: 'tasks',
  summary: 'list the tasks, with their points and flags',
  modes: GRADED_MODES,
  run: ({ tasks, current, say }) =>
    say(tasks.map((each, index) => overviewLine(each, index, index === current)).join('\n')),
};
