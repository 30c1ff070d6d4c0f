import type { Bank } from '../bank/bank.ts';
import { primerText } from '../coach/pages/primers.ts';
import { RequestError } from '../errors.ts';
import type { Settings } from '../history/settings.ts';
import { LessonGuide } from './lesson-guide.ts';
import { setMark } from './marks.ts';

/** A guide that marks the lesson as typed once the learner reaches its end. */
export function guideFor(id: string, bank: Bank, settings: Settings): LessonGuide {
  const lesson = bank.curriculum.course.units.flatMap(({ lessons }) => lessons).find((each) => each.id === id);
  if (!lesson) throw new RequestError(`there is no lesson "${id}"; \`learn\` lists them`);
  return new LessonGuide(lesson, primerText(bank, id), () => setMark(settings, 'typed', id));
}
