import type { AttemptSummary } from '../history/summary.ts';
import { lostPoints } from './scores.ts';

interface AttemptFilter {
  name: string;
  keeps(attempt: AttemptSummary): boolean;
}

export const ATTEMPT_FILTERS: readonly AttemptFilter[] = [
  { name: 'All', keeps: () => true },
  { name: 'With mistakes', keeps: lostPoints },
  { name: 'Practice', keeps: ({ mode }) => mode === 'practice' },
  { name: 'Drills', keeps: ({ mode }) => mode === 'drill' },
  { name: 'Exams', keeps: ({ mode }) => mode === 'exam' },
];

/** Keeps the items whose text has every word of the query, in any order and case. */
export function search<T>(items: readonly T[], query: string, textOf: (item: T) => string): readonly T[] {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return items;
  return items.filter((item) => {
    const text = textOf(item).toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

export function searchTextOf({ id, mode, title, tasks }: AttemptSummary): string {
  return [id, mode, title, ...tasks.flatMap((task) => [task.id, task.title, task.topic, task.domain])].join(' ');
}
