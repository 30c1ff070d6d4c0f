import { counted } from '../../base/text.ts';
import { minutesOf, type StudyItem } from './items.ts';
import type { StudyPlan } from './study-plan.ts';

const LEADS: Partial<Record<StudyItem['kind'], string>> = {
  lesson: 'Lesson: ',
  review: 'Review: ',
  weak: 'Weak spot: ',
  practice: 'New: ',
};

export function itemName({ kind, title }: StudyItem): string {
  return `${LEADS[kind] ?? ''}${title}`;
}

function dayText({ date, items }: StudyPlan['days'][number], index: number): string {
  const weekday = new Date(date).toLocaleDateString('en-GB', { weekday: 'long', timeZone: 'UTC' });
  const heading = `## ${index === 0 ? 'Today' : weekday}, ${date}: ${counted(minutesOf(items), 'minute')}`;
  const list = items.map((item) => `- ${itemName(item)} (${item.minutes} min)`).join('\n');
  return `${heading}\n\n${list || (index === 0 ? "Today's work is done." : 'Nothing is planned.')}`;
}

/** The plan as Markdown. */
export function planText({ examDate, minutes, days, leftOut, notes }: StudyPlan): string {
  const head = `The exam is on ${examDate}. The plan has ${counted(days.length, 'day')} of ${minutes} minutes.`;
  const omitted = leftOut.length > 0 ? [`## Left out\n\n${leftOut.map(({ title }) => `- ${title}`).join('\n')}`] : [];
  return `${[[head, ...notes].join(' '), ...days.map(dayText), ...omitted].join('\n\n')}\n`;
}
