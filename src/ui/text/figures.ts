import { round } from 'es-toolkit';
import { type Outcome, outcomeOf, reachesPassMark, type Score } from '../../trainer/review/scores.ts';
import { bad, caution, dim, good } from './style.ts';
import { clamp } from './width.ts';

const SPARKS = '▁▂▃▄▅▆▇█';

const MARKS: Record<Outcome, string> = {
  solved: good('✓'),
  partly: caution('◐'),
  failed: bad('✗'),
  ungraded: dim('–'),
};

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

/** `4:07`, or `1:59:30` from an hour up. */
export function clockTime(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(whole % 60)}`;
}

/** In the learner's time zone. */
export function dateTime(timestamp: string): string {
  const date = new Date(timestamp);
  const day = `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
  return `${day} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

export function pointsOf({ score, max }: Score): string {
  return `${round(score, 1)}/${round(max, 1)}`;
}

export function markOf(score: Score): string {
  return MARKS[outcomeOf(score)];
}

/** A cell for each value, whose height is its share of `highest`. */
export function sparkline(values: readonly number[], highest: number): string {
  const top = SPARKS.length - 1;
  return values.map((value) => SPARKS[clamp(Math.round((top * value) / highest), 0, top)]).join('');
}

export function bar(score: Score, width: number): string {
  const filled = score.max === 0 ? 0 : Math.round((width * Math.min(score.score, score.max)) / score.max);
  return (reachesPassMark(score) ? good : caution)('█'.repeat(filled)) + dim('░'.repeat(width - filled));
}
