import { pick } from 'es-toolkit';
import { formatTable } from '../../base/table.ts';
import { attemptsAsCsv } from '../../trainer/history/csv.ts';
import type { AttemptSummary } from '../../trainer/history/summary.ts';
import { dateTime } from '../../ui/text/figures.ts';
import { openStoredHistory } from '../open-trainer.ts';
import { print, printJson, warn } from '../output.ts';

const JSON_FIELDS = ['id', 'mode', 'startedAt', 'seconds', 'score', 'max'] as const;

function rowOf({ id, mode, startedAt, seconds, score, max, title }: AttemptSummary): string[] {
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return [id, mode, dateTime(startedAt), time, `${score}/${max}`, title];
}

export function runHistory({ json, csv }: { json?: boolean; csv?: boolean }): void {
  const history = openStoredHistory();
  const attempts = history.finished();
  for (const problem of history.problems()) warn(problem);
  if (json) printJson(attempts.map((attempt) => pick(attempt, JSON_FIELDS)));
  else if (csv) process.stdout.write(attemptsAsCsv(attempts));
  else if (attempts.length === 0) print('No attempt has been finished yet.\n');
  else print(formatTable([['ID', 'MODE', 'STARTED', 'TIME', 'SCORE', 'TITLE'], ...attempts.map(rowOf)]));
}
