import { mean } from 'es-toolkit';
import { type FSRS, type FSRSState, fsrs, type Grade, Rating } from 'ts-fsrs';
import { groupedBy } from '../../../base/groups.ts';
import { paceOf, type Result } from './results.ts';

/** An exam is weeks away, not years. */
const LONGEST_INTERVAL_DAYS = 45;
/** Older days no longer change the interval, and replaying them all would slow the home screen. */
const DAYS_REPLAYED = 10;
const LEAST_QUALITY = { hard: 0.6, good: 0.85 };
const EASY_PACE = 0.6;

export function createSpacing(): FSRS {
  return fsrs({ enable_short_term: false, enable_fuzz: false, maximum_interval: LONGEST_INTERVAL_DAYS });
}

function gradeOf(results: readonly Result[]): Grade {
  const quality = mean(results.map((result) => result.quality));
  if (quality < LEAST_QUALITY.hard) return Rating.Again;
  if (quality < LEAST_QUALITY.good) return Rating.Hard;
  const wasBrisk = paceOf(results.map(({ task }) => task)) <= EASY_PACE;
  return quality === 1 && wasBrisk ? Rating.Easy : Rating.Good;
}

/** The day on which a topic should next be practised. A topic is one card, and each day's work on it one review. */
export function dueDayOf(results: readonly Result[], spacing: FSRS): number {
  const days = [...groupedBy(results, ({ day }) => day)].slice(-DAYS_REPLAYED);
  let memory: FSRSState | null = null;
  let reviewed = days[0]?.[0] ?? 0;
  let wait = 0;
  for (const [day, ofDay] of days) {
    const grade = gradeOf(ofDay);
    const elapsed = Math.max(0, day - reviewed);
    memory = spacing.next_state(memory, elapsed, grade);
    reviewed = day;
    // FSRS trusts a long good record even after a lapse, but a task that was failed should be tried again at once.
    wait = grade === Rating.Again ? 1 : spacing.next_interval(memory.stability, elapsed);
  }
  return reviewed + wait;
}
