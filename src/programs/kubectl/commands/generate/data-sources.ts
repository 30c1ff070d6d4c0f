import { goQuote } from '../../../../base/go-format.ts';
import { getKey } from '../../../../base/json.ts';
import { configKeyProblems, envNameProblems } from '../../../../base/names.ts';
import { cut } from '../../../../base/text.ts';
import type { FileStat, Files } from '../../../../shell/files.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { contentHash } from '../../../kustomize/content-hash.ts';
import { KubectlError } from '../../errors.ts';
import type { Session } from '../../session.ts';

export const HASH_FLAGS = { appendHash: flag.bool('End the name with a hash of the content.') };

export const SOURCE_FLAGS = {
  fromLiteral: flag.stringArray('A KEY=VALUE to hold. May be repeated.'),
  fromFile: flag.stringSlice('A file to hold under its own name or as KEY=FILE, or a folder of files.', {
    values: 'files',
  }),
  fromEnvFile: flag.stringSlice('A file of KEY=VALUE lines, each of which becomes a key.', { values: 'files' }),
};

/** The words in which the errors about ConfigMaps and Secrets differ. */
export interface Wording {
  envFile: string;
  invalidKey(key: string): string;
  duplicateKey(key: string): string;
}

type Entry = [key: string, content: Buffer];

export function withHash(name: string, content: object): string {
  return `${name}-${contentHash({ name, ...content })}`;
}

export function checkEnvName(name: string): void {
  const problems = envNameProblems(name);
  if (problems.length > 0) throw new KubectlError(`${goQuote(name)} is not a valid key name: ${problems.join(';')}`);
}

function statOf(files: Files, path: string): FileStat {
  const stat = files.stat(path);
  if (!stat) throw new KubectlError(`error reading ${path}: no such file or directory`);
  return stat;
}

function literalEntry(source: string): Entry {
  const [key, value] = cut(source, '=');
  if (!key || value === undefined) throw new KubectlError(`invalid literal source ${source}, expected key=value`);
  return [key, Buffer.from(value)];
}

function fileEntries(files: Files, source: string): Entry[] {
  const [before, after, extra] = source.split('=');
  if (extra !== undefined) throw new KubectlError("key names or file paths cannot contain '='");
  if (before === '') throw new KubectlError(`key name for file path ${after} missing`);
  if (after === '') throw new KubectlError(`file path for key name ${before} missing`);
  const path = after ?? source;
  const key = after === undefined ? source.slice(source.lastIndexOf('/') + 1) : String(before);
  if (statOf(files, path).kind === 'file') return [[key, Buffer.from(files.readBytes(path))]];
  if (after !== undefined) throw new KubectlError('cannot give a key name for a directory path');
  return files
    .list(path)
    .filter((name) => files.stat(`${path}/${name}`)?.kind === 'file' && !files.linkTarget(`${path}/${name}`))
    .map((name) => [name, Buffer.from(files.readBytes(`${path}/${name}`))]);
}

/** Quotes are part of a value, and a name alone takes its value from the environment. */
function envFileEntries({ files, io }: Session, path: string, wording: Wording): Entry[] {
  if (statOf(files, path).kind === 'folder') throw new KubectlError(`${wording.envFile} cannot be a directory`);
  const lines = files
    .read(path)
    .split(/\r?\n/)
    .map((line) => line.trimStart());
  return lines
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => {
      const [key, value] = cut(line, '=');
      checkEnvName(key);
      return [key, Buffer.from(value ?? getKey(io.env, key) ?? '')];
    });
}

export function readEntries(
  session: Session,
  flags: Partial<FlagValues<typeof SOURCE_FLAGS>>,
  wording: Wording,
): Entry[] {
  const { fromLiteral = [], fromFile = [], fromEnvFile = [] } = flags;
  if (fromEnvFile.length > 0 && fromLiteral.length + fromFile.length > 0) {
    throw new KubectlError('from-env-file cannot be combined with from-file or from-literal');
  }
  const entries = [
    ...fromFile.flatMap((source) => fileEntries(session.files, source)),
    ...fromLiteral.map(literalEntry),
    ...fromEnvFile.flatMap((path) => envFileEntries(session, path, wording)),
  ];
  const seen = new Set<string>();
  for (const [key] of entries) {
    const problems = configKeyProblems(key);
    if (problems.length > 0) throw new KubectlError(`${wording.invalidKey(goQuote(key))} ${problems.join(',')}`);
    if (seen.has(key)) throw new KubectlError(wording.duplicateKey(key));
    seen.add(key);
  }
  return entries;
}

export function encodeEntries(entries: readonly Entry[], encoding: 'utf8' | 'base64'): Record<string, string> {
  return Object.fromEntries(entries.map(([key, content]) => [key, content.toString(encoding)]));
}
