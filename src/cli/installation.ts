import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Bank } from '../trainer/bank/bank.ts';
import { type CompiledBank, createBank } from '../trainer/bank/create-bank.ts';
import { warn } from './output.ts';

export interface BankOptions {
  /** A folder of the learner's own questions. */
  questions?: string;
}

/** A file that the build puts beside the program. */
export function builtFile(name: string): string {
  return join(dirname(realpathSync(process.argv[1] ?? '.')), name);
}

export function readCompiledBank(): CompiledBank {
  return JSON.parse(readFileSync(builtFile('bank.json'), 'utf8'));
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
