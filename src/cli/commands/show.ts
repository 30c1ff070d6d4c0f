import { questionAt } from '../../trainer/bank/question.ts';
import { withOptions } from '../../trainer/grader/choice.ts';
import { openStage } from '../../trainer/stage/stage.ts';
import { type BankOptions, openBankAloud } from '../installation.ts';
import { print, printJson } from '../output.ts';

interface ShowOptions extends BankOptions {
  seed: number;
  solution?: boolean;
  json?: boolean;
}

export async function runShow(id: string, options: ShowOptions): Promise<void> {
  const question = questionAt(await openBankAloud(options), id, options.seed);
  const task = withOptions(question.text, question.options);
  const { solution } = question.options ? await openStage(question, Date.now()) : question;
  if (options.json) return printJson({ id, task, solution });
  const answer = options.solution ? ['Solution:', solution.trimEnd(), question.explanation] : [];
  print(`${[question.summary.title, task, ...answer].filter(Boolean).join('\n\n')}\n`);
}
