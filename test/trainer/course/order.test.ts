import { describe, expect, test } from 'vitest';
import { findQuestion } from '../../../src/trainer/bank/create-bank.ts';
import { questionAt } from '../../../src/trainer/bank/question.ts';
import { coveringSeeds } from '../../../src/trainer/bank/variants.ts';
import { listDocs } from '../../../src/trainer/coach/pages/docs.ts';
import { codeBlocks, pageOf } from '../../../src/trainer/coach/pages/page.ts';
import { primerText } from '../../../src/trainer/coach/pages/primers.ts';
import { bankOf } from '../../support/trainer.ts';
import { SUBJECTS } from './subjects.ts';

const bank = bankOf();
const { units, placement } = bank.curriculum.course;
const lessons = units.flatMap((unit) => unit.lessons);
const placeOf = (id: string) => lessons.findIndex((lesson) => lesson.id === id);
const textOf = (id: string) => primerText(bank, id);

/** Each task of the course, with the place of the last lesson before it. */
const tasks = units.flatMap((unit) => [
  ...unit.lessons.flatMap((lesson) => lesson.tasks.map((id) => ({ id, place: placeOf(lesson.id) }))),
  ...unit.checkpoint.map((id) => ({ id, place: placeOf(unit.lessons.at(-1)?.id ?? '') })),
]);

const variants = new Map(
  tasks.map(({ id }) => [id, coveringSeeds(bank.source(id)).map((seed) => questionAt(bank, id, seed))]),
);
const variantsOf = (id: string) => variants.get(id) ?? [];

/** To leave a thing alone, one need not know it. */
const withoutProhibitions = (text: string) => text.replace(/\b(do not|leave|has no) [^.]*/gi, '');

function laterSubjects(text: string, place: number): string[] {
  return lessons.slice(place + 1).flatMap(({ id }) => {
    const found = SUBJECTS[id]?.exec(text);
    return found ? `${id} (${found[0]})` : [];
  });
}

/** The verbs of kubectl, and the kinds and fields of more than one word, which nobody could guess. */
function termsOf(script: string): string[] {
  const verbs = [...script.matchAll(/\bkubectl (?:-n \S+ |--kubeconfig \S+ )?([a-z-]+)/g)];
  const kinds = [...script.matchAll(/^kind: (\w+)/gm)];
  const fields = [...script.matchAll(/\b([a-z]+[A-Z]\w+)"?:/g)];
  return [...new Set([...verbs, ...kinds, ...fields].map(([, term = '']) => term))];
}

describe('the order of the course', () => {
  test('each subject is taught by its own lesson', () => {
    expect(Object.entries(SUBJECTS).filter(([id, pattern]) => !pattern.test(textOf(id)))).toEqual([]);
  });

  test("no lesson's commands need a later lesson", () => {
    const needs = lessons.flatMap(({ id }, place) => {
      const commands = codeBlocks(pageOf(id, textOf(id)), 'sh').join('');
      return laterSubjects(commands, place).map((subject) => `${id} needs ${subject}`);
    });
    expect(needs).toEqual([]);
  });

  test('no task needs a later lesson, in its text or its solution, at any cause', () => {
    const needs = tasks.flatMap(({ id, place }) => {
      const { topic } = findQuestion(bank, id);
      const texts = variantsOf(id).map(({ text, solution }) => `${withoutProhibitions(text)}\n${solution}`);
      const subjects = [...(placeOf(topic) > place ? [topic] : []), ...laterSubjects(texts.join('\n'), place)];
      return subjects.map((subject) => `${id} needs ${subject}`);
    });
    expect(needs).toEqual([]);
  });

  test('each verb, kind and field of a solution is in a lesson before it, in the task, or in `docs`', () => {
    const docs = listDocs().map(({ markdown }) => markdown);
    const untaught = tasks.flatMap(({ id, place }) => {
      const taught = [...docs, ...lessons.slice(0, place + 1).map((lesson) => textOf(lesson.id))];
      const missing = variantsOf(id).flatMap(({ text, solution }) =>
        termsOf(solution).filter((term) => ![text, ...taught].some((page) => page.includes(term))),
      );
      return [...new Set(missing)].map((term) => `${id} needs ${term}`);
    });
    expect(untaught).toEqual([]);
  });

  test("a lesson's tasks go from the easier to the harder", () => {
    const sizeOf = (id: string) => findQuestion(bank, id).minutes;
    const backwards = lessons.filter(({ tasks: [first, second] }) => first && second && sizeOf(first) > sizeOf(second));
    expect(backwards.map(({ id }) => id)).toEqual([]);
  });

  test('a checkpoint is short, and the placement drill takes about 20 minutes', () => {
    const minutesOf = (ids: string[]) => ids.reduce((total, id) => total + findQuestion(bank, id).minutes, 0);
    expect(units.filter(({ checkpoint }) => minutesOf(checkpoint) > 15).map(({ id }) => id)).toEqual([]);
    expect(minutesOf(placement.map(({ task }) => task))).toBeCloseTo(20, -1);
    expect(placement.flatMap(({ skips }) => skips).filter((id) => placeOf(id) < 0)).toEqual([]);
  });
});
