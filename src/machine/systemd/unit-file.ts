import { SECOND } from '../../base/clock.ts';
import { Memo } from '../../base/memo.ts';
import type { Files } from '../../shell/files.ts';
import { dropInFiles, settingLines, splitSetting } from '../config-files.ts';

export const UNIT_FOLDERS = ['/etc/systemd/system', '/run/systemd/system', '/usr/lib/systemd/system'];

/** A service as its file and drop-ins described it when they were read. */
export interface Unit {
  path: string;
  dropIns: string[];
  isMasked: boolean;
  /** Each key's values in order, under names such as `Service.ExecStart`. */
  settings: ReadonlyMap<string, readonly string[]>;
  /** All that was read, by which a change on disk is noticed. */
  text: string;
}

export function parseUnitText(texts: readonly string[]): Map<string, string[]> {
  const settings = new Map<string, string[]>();
  for (const text of texts) {
    let section = '';
    for (const line of text
      .replace(/^\s*[#;].*$/gm, '')
      .replace(/\\\r?\n/g, ' ')
      .split('\n')) {
      const [key, value] = splitSetting(line);
      const name = `${section}.${key}`;
      if (value === undefined) section = /^\[(\w+)\]$/.exec(key)?.[1] ?? section;
      // An empty value clears a list, which is how a drop-in replaces ExecStart.
      else settings.set(name, value === '' ? [] : [...(settings.get(name) ?? []), value]);
    }
  }
  return settings;
}

/** Every machine has the same few units, and reads them again at each reload. */
const settingsByText = new Memo<Unit['settings']>(64);

export function readUnit(files: Files, name: string): Unit | undefined {
  const path = UNIT_FOLDERS.map((folder) => `${folder}/${name}.service`).find(
    (candidate) => files.stat(candidate)?.kind === 'file',
  );
  if (!path) return undefined;
  const dropIns = dropInFiles(
    files,
    UNIT_FOLDERS.map((folder) => `${folder}/${name}.service.d`),
    '.conf',
  );
  if (files.read(path) === '') return { path, dropIns: [], isMasked: true, settings: new Map(), text: '' };
  const texts = [path, ...dropIns].map((file) => files.read(file));
  const text = texts.join('\0');
  const settings = settingsByText.recall(text, () => parseUnitText(texts));
  return { path, dropIns, isMasked: false, settings, text };
}

export function settingOf(unit: Unit | undefined, key: string): string | undefined {
  return unit?.settings.get(key)?.at(-1);
}

/** Splits at white space outside quotes, and drops the quotes. */
function splitWords(text: string): string[] {
  return (text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** The services that a key such as `Unit.Requires` names. */
export function servicesIn(unit: Unit | undefined, key: string): string[] {
  return (unit?.settings.get(key) ?? []).flatMap(splitWords).flatMap((name) => /^(.*)\.service$/.exec(name)?.[1] ?? []);
}

export function restartDelayOf(unit: Unit): number {
  const [, number = '0.1', suffix] = /^([\d.]+)\s*(ms|min|m)?/.exec(settingOf(unit, 'Service.RestartSec') ?? '') ?? [];
  const scale = suffix === 'ms' ? 1 : SECOND * (suffix ? 60 : 1);
  return Math.max(100, Number(number) * scale || 0);
}

/** The variables of a start. Environment files are read anew each time; undefined where a required one is missing. */
export function environmentOf(unit: Unit, files: Files): Map<string, string> | undefined {
  const assignments = (unit.settings.get('Service.Environment') ?? []).flatMap(splitWords).map(splitSetting);
  for (const entry of unit.settings.get('Service.EnvironmentFile') ?? []) {
    const path = entry.replace(/^-/, '');
    if (path === entry && !files.stat(path)) return undefined;
    for (const [name, value] of settingLines(files, path).map(splitSetting))
      assignments.push([name, value?.replace(/^(["'])(.*)\1$/, '$2')]);
  }
  return new Map(assignments.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
}

/** `$NAME` becomes any number of words, and `${NAME}` stays within one. */
export function commandOf(line: string, env: ReadonlyMap<string, string>): string[] {
  return splitWords(line.replace(/^[-+@!]+/, '')).flatMap((word) =>
    /^\$\w+$/.test(word)
      ? splitWords(env.get(word.slice(1)) ?? '')
      : word.replace(/\$\{(\w+)\}/g, (_, name: string) => env.get(name) ?? ''),
  );
}
