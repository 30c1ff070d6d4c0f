import * as z from 'zod/mini';
import type { Setting, Settings } from '../history/settings.ts';
import { type CourseMarks, NO_MARKS } from './progress.ts';

const ids = z.readonly(z.array(z.string()));

export const COURSE_MARKS: Setting<CourseMarks> = {
  name: 'course',
  schema: z.looseObject({ typed: ids, skipped: ids }),
  initial: NO_MARKS,
};

/** Puts a mark on a step, or takes it off. Throws a RequestError. */
export function setMark(settings: Settings, mark: keyof CourseMarks, step: string, isSet = true): void {
  const marks = settings.read(COURSE_MARKS);
  const others = marks[mark].filter((id) => id !== step);
  settings.write(COURSE_MARKS, { ...marks, [mark]: isSet ? [...others, step] : others });
}
