import { realpathSync, statSync, writeFileSync } from 'node:fs';
import { counted } from '../../base/text.ts';
import { fileProblemOf, RequestError } from '../../trainer/errors.ts';
import { replaceFile } from '../../trainer/history/durable-file.ts';
import type { AttemptRecord } from '../../trainer/history/records.ts';
import { formatExport, parseExport, requireNothingLost } from '../../trainer/history/transfer.ts';
import { readTextFile } from '../../trainer/text-file.ts';
import { readInput } from '../input.ts';
import { openStoredHistory } from '../open-trainer.ts';
import { escapeControls, print, warn } from '../output.ts';

function writeExport(path: string, records: readonly AttemptRecord[]): void {
  const text = escapeControls(formatExport(records));
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isFile() && existing.size > 0) requireNothingLost(readTextFile(path), path, records);
    // A device or a pipe is written to, and a link is followed; neither may be replaced.
    if (existing && !existing.isFile()) writeFileSync(path, text);
    else replaceFile(existing ? realpathSync(path) : path, text);
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError(`cannot write ${path}: ${fileProblemOf(error)}`);
  }
}

export function runExport(path = '-'): void {
  const history = openStoredHistory();
  const records = history.records();
  for (const problem of history.problems()) warn(problem);
  if (path === '-') {
    process.stdout.write(escapeControls(formatExport(records)));
    return;
  }
  writeExport(path, records);
  print(`Exported ${counted(records.length, 'attempt')} to ${path}.\n`);
}

export async function runImport(path: string): Promise<void> {
  const records = parseExport(await readInput(path), path === '-' ? 'the input' : path);
  const added = openStoredHistory().adopt(records);
  const known = records.length - added;
  print(`Imported ${counted(added, 'attempt')}${known > 0 ? `; ${known} already here` : ''}.\n`);
}
