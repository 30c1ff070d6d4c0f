import type { Mode } from '../../trainer/attempt/plan.ts';
import type { Curriculum } from '../../trainer/bank/bank.ts';
import { visible } from '../text/visible.ts';

export const MODE_NAMES: Record<Mode, string> = {
  practice: 'Practice',
  drill: 'Drill',
  exam: 'Exam',
  sandbox: 'Sandbox',
  reflex: 'Reflexes',
  lesson: 'Lesson',
};

/** An attempt's title, unless that only repeats its mode. */
export function subjectOf({ mode, title }: { mode: Mode; title: string }): string {
  return title.toLowerCase() === mode ? '' : visible(title);
}

export function attemptName(attempt: { mode: Mode; title: string }): string {
  return [MODE_NAMES[attempt.mode], subjectOf(attempt)].filter(Boolean).join(': ');
}

/** The title of a topic or a domain. An old attempt may name one that has gone, which keeps its id. */
export function titleIn(entries: Curriculum['topics' | 'domains'], id: string): string {
  return visible(entries.find((entry) => entry.id === id)?.title ?? id);
}
