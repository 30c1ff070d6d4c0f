// What `label` and `annotate` share: their flags, their operands, and the patch that they send.
import { clone, deepEqual, getKey, setKey } from '../../../../base/json.ts';
import { cut } from '../../../../base/text.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { twoWayPatch } from '../../../../kube/api/patch/diff.ts';
import { type FlagValues, flag } from '../../../command-line/flags.ts';
import { withRecord } from '../../annotations.ts';
import { KubectlError } from '../../errors.ts';
import {
  ALL_FLAGS,
  ALL_NAMESPACES_FLAGS,
  DRY_RUN_FLAGS,
  type DryRun,
  FIELD_SELECTOR_FLAGS,
  FILE_FLAGS,
  LOCAL_FLAGS,
  PRINT_FLAGS,
  RECORD_FLAGS,
  SELECTOR_FLAGS,
  writeOptionsOf,
} from '../../flags.ts';
import { splitAtChanges } from '../../resources/arguments.ts';
import { patchObject, type Resource } from '../../resources/resource.ts';
import { findResources } from '../../resources/select.ts';
import { namesFiles } from '../../resources/sources.ts';
import type { Session } from '../../session.ts';

export const METADATA_FLAGS = {
  ...FILE_FLAGS,
  ...SELECTOR_FLAGS,
  ...FIELD_SELECTOR_FLAGS,
  ...ALL_FLAGS,
  ...ALL_NAMESPACES_FLAGS,
  ...DRY_RUN_FLAGS,
  ...PRINT_FLAGS,
  ...LOCAL_FLAGS,
  ...RECORD_FLAGS,
  overwrite: flag.bool('Allow a key that is there to get another value.'),
  list: flag.bool('Print all the keys and values.'),
  resourceVersion: flag.string('Fail unless the object is at this version.'),
};

type MetadataFlags = FlagValues<typeof METADATA_FLAGS> & { fieldManager: string };

export interface Changes {
  set: Map<string, string>;
  remove: string[];
}

/** Splits the operands into those that name objects and those that end in `-` or hold `=`. */
export function splitOperands(args: readonly string[], noun: string): { names: string[]; pairs: string[] } {
  return splitAtChanges(args, noun, (word) => word.indexOf('=') > 0 || (word.endsWith('-') && word !== '-'));
}

export function parseChanges(pairs: readonly string[]): Changes {
  const changes: Changes = { set: new Map(), remove: [] };
  for (const pair of pairs) {
    const [key, value] = cut(pair, '=');
    if (key && value !== undefined) changes.set.set(key, value);
    else changes.remove.push(pair.slice(0, -1));
  }
  return changes;
}

export async function findSubjects(
  session: Session,
  { names, pairs }: { names: string[]; pairs: string[] },
  flags: MetadataFlags,
  noun: string,
): Promise<(Resource | Error)[]> {
  if (flags.list && flags.output) throw new KubectlError('--list and --output may not be specified together');
  if (flags.all && flags.selector) throw new KubectlError('cannot set --all and --selector at the same time');
  if (flags.all && flags.fieldSelector)
    throw new KubectlError('cannot set --all and --field-selector at the same time');
  if (names.length === 0 && !namesFiles(flags)) {
    throw new KubectlError('one or more resources must be specified as <resource> <name> or <resource>/<name>');
  }
  if (pairs.length === 0 && !flags.list) throw new KubectlError(`at least one ${noun} update is required`);
  const entries = await findResources(session, { ...flags, args: names });
  if (flags.resourceVersion && entries.length > 1)
    throw new KubectlError('--resource-version may only be used with a single resource');
  return entries;
}

/** The keys that would lose their value, as kubectl lists them. */
export function overwritten(values: Record<string, string> | undefined, { set }: Changes): string[] {
  return [...set].flatMap(([key, value]) => {
    const old = getKey(values, key);
    return old === undefined || old === value ? [] : [`'${key}' already has a value (${old})`];
  });
}

export function withChanges(object: KubeObject, field: 'labels' | 'annotations', { set, remove }: Changes): KubeObject {
  const values = clone(object.metadata[field] ?? {});
  for (const [key, value] of set) setKey(values, key, value);
  for (const key of remove) delete values[key];
  return deepEqual(values, object.metadata[field] ?? {})
    ? object
    : { ...object, metadata: { ...object.metadata, [field]: values } };
}

/** Gives the object as it is afterwards. */
export function saveChanges(
  session: Session,
  resource: Resource,
  changed: KubeObject,
  flags: MetadataFlags,
  dryRun: DryRun,
): KubeObject {
  if (dryRun === 'client' || flags.local) return changed;
  const { resourceVersion } = flags;
  const patch = twoWayPatch(resource.object.metadata, withRecord(session, flags, changed).metadata);
  const metadata = resourceVersion ? { ...patch, resourceVersion } : patch;
  return patchObject(session, resource, 'merge', { metadata }, writeOptionsOf(flags, dryRun));
}

export function listing(
  { type, name }: Resource,
  values: Record<string, string> | undefined,
  heading: string,
  isAlone: boolean,
): string {
  const lines = Object.entries(values ?? {}).map(([key, value]) => `${key}=${value}\n`);
  if (isAlone) return lines.join('');
  return `Listing ${heading} for ${type.kind}.${type.group}/${name}:\n${lines.map((line) => ` ${line}`).join('')}`;
}
