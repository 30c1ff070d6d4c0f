import readCompiledBank from '../trainer/bank/bank.data.ts';
import type { Bank } from '../trainer/bank/bank.ts';
import { createBank } from '../trainer/bank/create-bank.ts';
import { warn } from './output.ts';

export { readCompiledBank };

export interface BankOptions {
  /** A folder of the learner's own questions. */
  questions?: string;
}

export async function openBank({ questions }: BankOptions): Promise<Bank> {
  const compiled = readCompiledBank();
  if (questions === undefined) return createBank(compiled);
  return (await import('../trainer/bank/own-questions.ts')).withOwnQuestions(compiled, questions);
}

/** For a command without a screen, which names the skipped questions on stderr. */
export async function openBankAloud(options: BankOptions): Promise<Bank> {
  const bank = await openBank(options);
  for (const problem of bank.problems) warn(`skipped ${problem}`);
  return bank;
}
