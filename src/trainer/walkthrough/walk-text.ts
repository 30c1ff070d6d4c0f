import { diffLines } from '../review/diff-lines.ts';
import type { WalkedStep } from './walk.ts';

const OUTPUT_LINES = 12;

/** Of a long output, the part round the telling line, or else its start. `...` stands for what is left out. */
export function excerptOf({ output, tellingLine }: Pick<WalkedStep, 'output' | 'tellingLine'>): string[] {
  const lines = output.trimEnd() ? output.trimEnd().split('\n') : [];
  if (lines.length <= OUTPUT_LINES) return lines;
  const telling = tellingLine === undefined ? 0 : lines.indexOf(tellingLine);
  const start = Math.max(0, Math.min(telling - OUTPUT_LINES / 2, lines.length - OUTPUT_LINES));
  const end = start + OUTPUT_LINES;
  return [...(start > 0 ? ['...'] : []), ...lines.slice(start, end), ...(end < lines.length ? ['...'] : [])];
}

function stepText(step: WalkedStep, index: number): string {
  const output = excerptOf(step).map((line) => `${line === step.tellingLine ? '>' : ' '} ${line}`);
  const edit = step.edit ? diffLines(step.edit) : [];
  const transcript = [`${step.prompt}${step.command}`, ...edit, ...output].join('\n').replace(/^/gm, '   ');
  return `${index + 1}. ${step.phase}: ${step.note}\n${transcript}`;
}

/** A walkthrough as plain text, where `>` marks each telling line. */
export function walkText(steps: readonly WalkedStep[]): string {
  return steps.map(stepText).join('\n\n');
}
