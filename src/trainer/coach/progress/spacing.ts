import { createEmptyCard, type FSRS, fsrs, type Grade, Rating } from 'ts-fsrs';
import { DAY } from '../../../base/clock.ts';
import { groupResults, mean, paceOf, type Result } from './results.ts';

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
  const days = [...groupResults(results, ({ day }) => day)].slice(-DAYS_REPLAYED);
  let card = createEmptyCard(0);
  let due = 0;
  for (const [day, ofDay] of days) {
    const grade = gradeOf(ofDay);
    card = spacing.next(card, day * DAY, grade).card;
    // FSRS trusts a long good record even after a lapse, but a task that was failed should be tried again at once.
    due = grade === Rating.Again ? day + 1 : card.due.getTime() / DAY;
  }
  return due;
}
