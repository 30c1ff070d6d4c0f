import { linesOf } from './bytes.ts';
import type { Files } from './files.ts';

/** The rows of /etc/passwd or /etc/group, as their fields; none where the file is missing. */
export function accountRows(files: Files, database: 'passwd' | 'group'): string[][] {
  const path = `/etc/${database}`;
  return files.allows(path, 'read') ? linesOf(files.read(path)).map((line) => line.split(':')) : [];
}

export function homeOf(files: Files, name: string): string | undefined {
  return accountRows(files, 'passwd').find((row) => row[0] === name)?.[5];
}

/** The name of a user or group, or else its number. */
export function accountName(files: Files, database: 'passwd' | 'group', id: number): string {
  return accountRows(files, database).find((row) => row[2] === String(id))?.[0] ?? (id === 0 ? 'root' : String(id));
}
