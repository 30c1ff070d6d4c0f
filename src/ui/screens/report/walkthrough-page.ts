import { capitalized } from '../../../base/text.ts';
import type { WalkedStep } from '../../../trainer/walkthrough/walk.ts';
import { excerptOf } from '../../../trainer/walkthrough/walk-text.ts';
import { scriptLines, styledPrompt } from '../../text/highlight.ts';
import { inline } from '../../text/markdown.ts';
import { broken, hang, READING_WIDTH } from '../../text/rows.ts';
import { accent, bold, dim } from '../../text/style.ts';
import { visibleOutput } from '../../text/visible.ts';
import { editRows } from './edit-rows.ts';
import type { Study } from './use-study.ts';

const EDIT_CONTEXT = 3;
const INDENT = '    ';

function outputRows(step: WalkedStep, width: number): string[] {
  return excerptOf(step).flatMap((line) => {
    const isTelling = line === step.tellingLine;
    const rows = broken([visibleOutput(line)], width - INDENT.length);
    return rows.map((row, index) =>
      isTelling ? `  ${accent(index === 0 ? '▶' : ' ')} ${bold(row)}` : INDENT + dim(row),
    );
  });
}

function stepRows(step: WalkedStep, index: number, width: number): string[] {
  const [first = '', ...more] = scriptLines(step.command);
  const lead = bold(`${String(index + 1).padStart(2)}. ${capitalized(step.phase)} `);
  return [
    ...hang(lead, inline(step.note), Math.min(width, READING_WIDTH)),
    ...broken([styledPrompt(step.prompt) + first, ...more], width, INDENT),
    ...(step.edit ? editRows(step.edit, EDIT_CONTEXT, width, INDENT) : []),
    ...outputRows(step, width),
    '',
  ];
}

export function walkthroughPage(study: Study, width: number): string[] {
  if (study === 'working') return [dim('Running the steps…')];
  if (!study?.walkthrough.length) return [dim('This question has no walkthrough.')];
  return study.walkthrough.flatMap((step, index) => stepRows(step, index, width));
}
