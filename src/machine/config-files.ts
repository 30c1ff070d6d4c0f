import { compareText } from '../base/text.ts';
import { linesOf } from '../shell/bytes.ts';
import { type Files, isFolder } from '../shell/files.ts';
import { baseName } from '../shell/paths.ts';

/** Undefined for what is missing or is a folder. */
export function readIfFile(files: Files, path: string): string | undefined {
  return files.stat(path)?.kind === 'file' ? files.read(path) : undefined;
}

/** Undefined for what is not a folder. */
export function listIfFolder(files: Files, path: string): string[] | undefined {
  return isFolder(files, path) ? files.list(path) : undefined;
}

/** The files of `.d` folders in order of name, where an earlier folder hides the same name in a later one. */
export function dropInFiles(files: Files, folders: readonly string[], suffix: string): string[] {
  const byName = new Map<string, string>();
  for (const folder of folders) {
    for (const name of listIfFolder(files, folder) ?? []) {
      const path = `${folder}/${name}`;
      if (name.endsWith(suffix) && !byName.has(name) && files.stat(path)?.kind === 'file') byName.set(name, path);
    }
  }
  return [...byName.values()].sort((a, b) => compareText(baseName(a), baseName(b)));
}

/** The trimmed lines of a file, without blanks and comments; none where it is missing. */
export function settingLines(files: Files, path: string): string[] {
  return linesOf(readIfFile(files, path) ?? '')
    .map((line) => line.trim())
    .filter((line) => /^[^#;]/.test(line));
}

/** Splits `name = value` at its first equals sign. */
export function splitSetting(line: string): [name: string, value: string | undefined] {
  const at = line.indexOf('=');
  return at < 0 ? [line.trim(), undefined] : [line.slice(0, at).trim(), line.slice(at + 1).trim()];
}
