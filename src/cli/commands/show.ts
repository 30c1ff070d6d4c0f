import { questionAt } from '../../trainer/bank/question.ts';
import { referenceOf, searchAdvice } from '../../trainer/coach/pages/reference.ts';
import { withOptions } from '../../trainer/grader/choice.ts';
import { diffLines } from '../../trainer/review/diff-lines.ts';
import { openStage } from '../../trainer/stage/stage.ts';
import { type WalkedStep, walkThrough } from '../../trainer/walkthrough/walk.ts';
import { walkText } from '../../trainer/walkthrough/walk-text.ts';
import { type BankOptions, openBankAloud } from '../installation.ts';
import { print, printJson } from '../output.ts';

interface ShowOptions extends BankOptions {
  seed: number;
  solution?: boolean;
  walkthrough?: boolean;
  json?: boolean;
}

function stepAsJson({ phase, command, note, tellingLine, edit }: WalkedStep): object {
  return { phase, command, note, tellingLine, diff: edit && diffLines(edit).join('\n') };
}

export async function runShow(id: string, options: ShowOptions): Promise<void> {
  const question = questionAt(await openBankAloud(options), id, options.seed);
  const task = withOptions(question.text, question.options);
  const { solution } = question.options ? await openStage(question, Date.now()) : question;
  const isWalked = (options.json || options.walkthrough) && question.walkthrough.length > 0;
  const { steps = [] } = isWalked ? await walkThrough(await openStage(question, Date.now())) : {};
  if (options.json) return printJson({ id, task, solution, walkthrough: steps.map(stepAsJson) });
  const page = referenceOf({ domain: question.summary.domain, explanation: question.explanation });
  const link = page && !question.options ? `Reference: ${page.address}` : '';
  const answer = options.solution
    ? ['Solution:', solution.trimEnd(), question.explanation, page && searchAdvice(page)]
    : [];
  const method = options.walkthrough ? [walkText(steps) || 'This question has no walkthrough.'] : [];
  print(`${[question.summary.title, task, link, ...method, ...answer].filter(Boolean).join('\n\n')}\n`);
}
