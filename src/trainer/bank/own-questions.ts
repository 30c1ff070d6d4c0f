import type { Bank } from './bank.ts';
import { type CompiledBank, createBank } from './create-bank.ts';
import { validateQuestion } from './question.ts';
import { readQuestionFolder } from './read-folder.ts';

/** Adds the questions of a folder to a bank. A broken one is skipped, and named among the bank's problems. */
export function withOwnQuestions({ curriculum, entries }: CompiledBank, folder: string): Bank {
  const takenIds = entries.map(({ summary }) => summary.id);
  const own = readQuestionFolder(folder, { curriculum, takenIds, validate: validateQuestion });
  const marked = own.entries.map((entry) => ({ ...entry, summary: { ...entry.summary, isOwn: true } }));
  return createBank({ curriculum, entries: [...entries, ...marked] }, own.problems);
}
