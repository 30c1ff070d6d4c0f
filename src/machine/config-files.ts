import { compareText } from '../base/text.ts';
import { linesOf } from '../shell/bytes.ts';
import type { Files } from '../shell/files.ts';
import { baseName } from '../shell/paths.ts';

/** The files of `.d` folders in order of name, where an earlier folder hides the same name in a later one. */
export function dropInFiles(files: Files, folders: readonly string[], suffix: string): string[] {
  const byName = new Map<string, string>();
  for (const folder of folders) {
    const names = files.stat(folder)?.kind === 'folder' ? files.list(folder) : [];
    for (const name of names) {
      const path = `${folder}/${name}`;
      if (name.endsWith(suffix) && !byName.has(name) && files.stat(path)?.kind === 'file') byName.set(name, path);
    }
  }
  return [...byName.values()].sort((a, b) => compareText(baseName(a), baseName(b)));
}

/** The trimmed lines of a file, without blanks and comments; none where it is missing. */
export function settingLines(files: Files, path: string): string[] {
  if (files.stat(path)?.kind !== 'file') return [];
  return linesOf(files.read(path))
    .map((line) => line.trim())
    .filter((line) => /^[^#;]/.test(line));
}

/** Splits `name = value` at its first equals sign. */
export function splitSetting(line: string): [name: string, value: string | undefined] {
  const at = line.indexOf('=');
  return at < 0 ? [line.trim(), undefined] : [line.slice(0, at).trim(), line.slice(at + 1).trim()];
}
