import { sumOf } from '../../base/sums.ts';
import { EXAM } from '../attempt/plan.ts';
import type { Bank, Topic } from '../bank/bank.ts';
import type { CourseStep } from '../course/progress.ts';

/** One piece of a day's work. */
export interface StudyItem {
  /** `practice` is a task on a topic that was skipped and never tried; `weak` is one on a topic that went badly. */
  kind: 'placement' | 'lesson' | 'checkpoint' | 'review' | 'weak' | 'practice' | 'drill' | 'exam';
  title: string;
  minutes: number;
  /** Of a lesson or a checkpoint, in the course. */
  step?: string | undefined;
  topic?: string | undefined;
}

export const TASK_MINUTES = 8;
export const DRILL_MINUTES = 30;
export const MOCK_EXAM: StudyItem = { kind: 'exam', title: 'Mock exam', minutes: EXAM.minutes };

export function minutesOf(items: readonly StudyItem[]): number {
  return sumOf(items, ({ minutes }) => minutes);
}

export function stepItem(step: CourseStep): StudyItem {
  const { kind, id, title, minutes } = step;
  return { kind, title, minutes, step: id, topic: step.kind === 'lesson' ? step.topic : undefined };
}

export function taskItem(kind: 'review' | 'weak' | 'practice', { id, title }: Topic): StudyItem {
  return { kind, title, minutes: TASK_MINUTES, topic: id };
}

export function drillItem(minutes: number): StudyItem {
  return { kind: 'drill', title: 'Timed drill on all topics', minutes };
}

export function placementItem({ curriculum, questions }: Bank): StudyItem {
  const tasks = questions.filter(({ id }) => curriculum.course.placement.some(({ task }) => task === id));
  return { kind: 'placement', title: 'Placement drill', minutes: sumOf(tasks, ({ minutes }) => minutes) };
}

/** Each topic's part of the exam, in percent. */
export function examShares({ curriculum: { domains, topics } }: Bank): Map<string, number> {
  return new Map(
    domains.flatMap(({ id, weight }) => {
      const own = topics.filter(({ domain }) => domain === id);
      const total = sumOf(own, (topic) => topic.weight);
      return own.map((topic) => [topic.id, (weight * topic.weight) / total] as const);
    }),
  );
}
