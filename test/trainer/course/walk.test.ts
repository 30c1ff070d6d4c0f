import { describe, expect, test } from 'vitest';
import type { LiveAttempt } from '../../../src/trainer/attempt/live-attempt.ts';
import { questionAt } from '../../../src/trainer/bank/question.ts';
import { primerText } from '../../../src/trainer/coach/pages/primers.ts';
import { learnerProgress, planOfStep } from '../../../src/trainer/course/learner.ts';
import { lessonStepsOf } from '../../../src/trainer/course/lesson-steps.ts';
import { isMeantToFail } from '../../../src/trainer/course/same-command.ts';
import { bankOf, computer, finishedRecord, screenOf, type } from '../../support/trainer.ts';

const bank = bankOf();
const { units } = bank.curriculum.course;
const lessons = units.flatMap((unit) => unit.lessons);

/** Types each command that the lesson asks for, and presses Enter where it asks for none. */
async function typeLesson(attempt: LiveAttempt, id: string) {
  for (const [index, { command = '' }] of lessonStepsOf(primerText(bank, id)).entries()) {
    expect(attempt.state().lesson?.step, screenOf(attempt).slice(-800)).toBe(index + 1);
    await type(attempt, command.replace(/ +# fails$/, ''));
    if (attempt.state().activity.kind === 'edit') {
      attempt.finishEdit({ kind: 'unchanged' });
      await attempt.idle();
    }
    if (isMeantToFail(command)) expect(await type(attempt, 'echo status $?'), command).toMatch(/^status [1-9]/);
  }
  expect(screenOf(attempt)).not.toMatch(/not simulated|fault of the trainer/i);
  expect(attempt.state()).toMatchObject({ activity: { kind: 'left' }, lesson: { isOver: true } });
}

describe('every lesson', () => {
  test.each(lessons)('$id can be typed from its start to its end', async ({ id }) => {
    const trainer = computer().launch();
    await typeLesson(await trainer.start({ mode: 'lesson', lesson: id }), id);
    expect(learnerProgress(trainer).steps.find((step) => step.id === id)).toMatchObject({ isTyped: true });
  });

  test('says something after each block of commands, before any heading, table or list', () => {
    const silent = lessons.filter(({ id }) =>
      /^```\n(?!\n(?!- |#| |```|Read:|On kubernetes))/m.test(primerText(bank, id)),
    );
    expect(silent.map(({ id }) => id)).toEqual([]);
  });
});

test('Continue leads a beginner through the first unit: lessons, their tasks, and the checkpoint', async () => {
  const trainer = computer().launch();
  const taken: string[] = [];
  for (let { next } = learnerProgress(trainer); next?.unit === 'first-steps'; { next } = learnerProgress(trainer)) {
    const plan = planOfStep(next);
    const attempt = await trainer.start(plan);
    taken.push(`${plan.mode} ${next.id}`);
    if (plan.mode === 'lesson') {
      while (attempt.state().activity.kind !== 'left') await type(attempt, 'next');
      continue;
    }
    const [{ id }] = trainer.history.unfinished();
    for (const { question, seed } of trainer.history.read(id).tasks) {
      await type(attempt, `${questionAt(bank, question.id, seed).solution}next`);
    }
    await type(attempt, plan.mode === 'drill' ? 'finish\ny' : 'finish');
    const { ending } = finishedRecord(attempt);
    expect(ending?.score).toBe(ending?.max);
  }
  expect(taken.join(', ')).toBe(
    'lesson cluster-basics, lesson kubectl, lesson pods, practice pods, lesson logs, practice logs, ' +
      'lesson events, practice events, lesson yaml, lesson vim, drill first-steps',
  );
});
