// What a replay and the habit rules add to the stored pages.
import type { Tip } from '../../../trainer/history/records.ts';
import type { NearFit } from '../../../trainer/study/near-fits.ts';
import type { TurningPoint } from '../../../trainer/study/turning-points.ts';
import { clockTime } from '../../text/figures.ts';
import { inline } from '../../text/markdown.ts';
import { hang, section } from '../../text/rows.ts';
import { accent, bad, bold, dim, good } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { diffRows } from './edit-rows.ts';

export function turningPointRows(point: TurningPoint, indent: string, width: number): string[] {
  if (point.kind === 'overlooked') {
    const text = `${bold('You went past the line that tells:')} ${visible(point.line)}`;
    return [...hang(`${indent}${accent('▶')} `, text, width), ...hang(`${indent}  `, inline(point.note), width)];
  }
  const lead = point.kind === 'held' ? good('✓ Holds from here:') : bad('✗ Broke here:');
  return hang(`${indent}${bold(lead)} `, inline(point.check), width);
}

export function nearFitRows(fits: readonly NearFit[], width: number): string[] {
  return fits.flatMap(({ object, lines }) =>
    section(`Your ${visible(object)} (-), against one that passes (+)`, diffRows(lines, width, '  ')),
  );
}

export function tipRows(tips: readonly Tip[], width: number): string[] {
  const rows = tips.flatMap(({ title, instead, seconds }) => [
    ...hang('• ', inline(title) + (seconds > 0 ? dim(` (${clockTime(seconds)})`) : ''), width),
    ...hang('  ', inline(instead), width),
  ]);
  return section('Quicker ways', rows);
}
