import { statsOf } from '../../trainer/coach/progress/stats.ts';
import { PROGRESS_PAGES } from '../../ui/screens/progress/pages.ts';
import type { BankOptions } from '../installation.ts';
import { openTrainer } from '../open-trainer.ts';
import { printJson, printRows, warn } from '../output.ts';

export async function runStats(options: BankOptions & { json?: boolean }): Promise<void> {
  const { bank, history, now } = await openTrainer(options);
  const stats = statsOf(history.finished(), bank, now());
  for (const problem of [...history.problems(), ...bank.problems]) warn(problem);
  if (options.json) printJson(stats);
  else printRows((width) => PROGRESS_PAGES.flatMap(({ rows }) => ['', ...rows(stats, width)]).slice(1));
}
