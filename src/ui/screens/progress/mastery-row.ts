import type { GroupStats, Mastered } from '../../../trainer/coach/progress/stats.ts';
import { bar } from '../../text/figures.ts';
import { caution, dim, type Style } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { clamp, fit } from '../../text/width.ts';

const NOTE_WIDTH = 18;
const PERCENT_WIDTH = 5;
const WIDEST_TITLE = 52;

/** A title, a bar and a note. What was never tried has no bar, so that it cannot be taken for weak. */
export function masteryRow(row: Mastered & { coverage?: number }, note: string, width: number, label: Style): string {
  const { title, mastery, coverage = 100 } = row;
  const barWidth = clamp(Math.floor(width / 5), 6, 24);
  const titleWidth = clamp(width - barWidth - PERCENT_WIDTH - NOTE_WIDTH - 3, 12, WIDEST_TITLE);
  const lead = `${fit(label(visible(title)), titleWidth)} `;
  if (mastery === null) return lead + dim('untried');
  return `${lead}${bar({ score: (mastery * coverage) / 100, max: 100 }, barWidth)}${`${mastery}%`.padStart(PERCENT_WIDTH)}  ${note}`;
}

/** The figure is for the topics that were tried, and the bar is full only once all have been. */
export function groupRow(group: GroupStats, width: number, label: Style): string {
  const note = `in ${group.topicsTried} of ${group.topics} topics`;
  return masteryRow(group, group.coverage < 100 ? caution(note) : dim(note), width, label);
}
