import { statSync, writeFileSync } from 'node:fs';
import { counted } from '../../base/text.ts';
import { fileProblemOf, RequestError } from '../../trainer/errors.ts';
import { EXPORT_HEAD, exportHistory, parseExport } from '../../trainer/history/transfer.ts';
import { readTextFile } from '../../trainer/text-file.ts';
import { readInput } from '../input.ts';
import { openStoredHistory } from '../open-trainer.ts';
import { print, warn } from '../output.ts';

function writeExport(path: string, text: string): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    const holdsData = existing?.isFile() && existing.size > 0;
    if (holdsData && !readTextFile(path).startsWith(EXPORT_HEAD)) {
      throw new RequestError(`${path} exists and is not an export; choose another name`);
    }
    writeFileSync(path, text);
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError(`cannot write ${path}: ${fileProblemOf(error)}`);
  }
}

export function runExport(path = '-'): void {
  const history = openStoredHistory();
  const { text, count } = exportHistory(history);
  for (const problem of history.problems()) warn(problem);
  if (path === '-') {
    process.stdout.write(text);
    return;
  }
  writeExport(path, text);
  print(`Exported ${counted(count, 'attempt')} to ${path}.\n`);
}

export async function runImport(path: string): Promise<void> {
  const records = parseExport(await readInput(path), path === '-' ? 'the input' : path);
  const added = openStoredHistory().adopt(records);
  const known = records.length - added;
  print(`Imported ${counted(added, 'attempt')}${known > 0 ? `; ${known} already here` : ''}.\n`);
}
