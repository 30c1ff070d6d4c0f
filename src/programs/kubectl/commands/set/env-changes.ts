// The variables that a `set env` command line sets and removes.

import { cut } from '../../../../base/text.ts';
import type { ConfigMap, EnvVar } from '../../../../kube/api/generated/types.ts';
import { KubectlError } from '../../errors.ts';
import { requireResources } from '../../resources/select.ts';
import type { Session } from '../../session.ts';
import { checkEnvName } from '../generate/data-sources.ts';

export interface EnvChanges {
  set: EnvVar[];
  remove: string[];
}

interface EnvFlags {
  from: string;
  keys: readonly string[];
  prefix: string;
}

async function readVariables(session: Session): Promise<EnvVar[]> {
  const lines = (await session.io.stdin.read()).split(/\r?\n/);
  return lines.flatMap((line) => {
    const [name, value] = cut(cut(line, '#')[0], '=');
    return value === undefined ? [] : { name, value };
  });
}

async function importedVariables(session: Session, { from, keys }: EnvFlags): Promise<EnvVar[]> {
  if (!from) return [];
  const [source] = await requireResources(session, { args: [from] });
  if (source?.type.key !== 'configmaps' && source?.type.key !== 'secrets') {
    throw new KubectlError('unsupported resource specified in --from');
  }
  const reference = source.type.key === 'secrets' ? 'secretKeyRef' : 'configMapKeyRef';
  const wanted = Object.keys((source.object as ConfigMap).data ?? {}).filter(
    (key) => keys.length === 0 || keys.includes(key),
  );
  return wanted.sort().map((key) => {
    const name = key.replace(/\W/g, '_').toUpperCase();
    if (name !== key) session.io.err(`Warning: key ${key} transferred to ${name}\n`);
    return { name, valueFrom: { [reference]: { name: source.name, key } } };
  });
}

export async function readChanges(session: Session, words: readonly string[], flags: EnvFlags): Promise<EnvChanges> {
  const set: EnvVar[] = [];
  const remove: string[] = [];
  for (const word of words) {
    const [name, value] = cut(word, '=');
    if (word === '-') set.push(...(await readVariables(session)));
    else if (value !== undefined) {
      checkEnvName(name);
      set.push({ name, value });
    } else if (word.endsWith('-')) remove.push(word.slice(0, -1));
    else throw new KubectlError(`unknown environment variable: ${word}`);
  }
  if (set.some(({ name }) => remove.includes(name))) {
    throw new KubectlError('can not both modify and remove the same environment variable in the same command');
  }
  set.push(...(await importedVariables(session, flags)));
  return { set: set.map((variable) => ({ ...variable, name: flags.prefix + variable.name })), remove };
}

/** A variable that is set again keeps its place. */
export function applyChanges(env: readonly EnvVar[], { set, remove }: EnvChanges): EnvVar[] {
  const result = env
    .filter(({ name }) => !remove.includes(name))
    .map((old) => set.find(({ name }) => name === old.name) ?? old);
  for (const variable of set) {
    if (!result.some(({ name }) => name === variable.name)) result.push(variable);
  }
  return result;
}
