import { clone, getKey, isObject, type JsonObject, setKey } from '../../base/json.ts';
import { KustomizeError } from './error.ts';
import type { Folder } from './folder.ts';
import { type Item, isSelected, selectorId } from './item.ts';
import { type Replacement, readYaml, replacementSchema } from './kustomization.ts';

type FieldOptions = NonNullable<Replacement['source']>['options'];

interface Slot {
  value: unknown;
  set(value: unknown): void;
}

const NAME_PATH = 'metadata.name';

/** A dot inside brackets is part of the step: `metadata.annotations.[a.b/c]`. */
const stepsOf = (path: string): string[] =>
  (path.match(/\[[^\]]*\]|[^.]+/g) ?? []).map((step) => step.replace(/^\[(.*)\]$/, '$1'));

function itemSlots(list: unknown[], step: string, create: boolean): Slot[] {
  const [key = '', wanted] = step.split(/=(.*)/);
  const fits = (item: unknown, index: number): boolean =>
    wanted === undefined
      ? step === '*' || step === String(index)
      : isObject(item) && String(getKey(item, key)) === wanted;
  if (create && wanted !== undefined && !list.some(fits)) list.push({ [key]: wanted });
  return list.flatMap((value, index) =>
    fits(value, index) ? [{ value, set: (next) => list.splice(index, 1, next) }] : [],
  );
}

function slotsAt(value: unknown, [step = '', ...rest]: readonly string[], create: boolean): Slot[] {
  let slots: Slot[] = [];
  if (Array.isArray(value)) slots = itemSlots(value, step, create);
  if (isObject(value)) {
    const empty: JsonObject | unknown[] = rest[0]?.includes('=') ? [] : {};
    if (create && getKey(value, step) === undefined) setKey<unknown>(value, step, rest.length > 0 ? empty : '');
    if (getKey(value, step) !== undefined) slots = [{ value: value[step], set: (next) => setKey(value, step, next) }];
  }
  return rest.length === 0 ? slots : slots.flatMap((slot) => slotsAt(slot.value, rest, create));
}

function sourceValueOf(items: readonly Item[], { source, sourceValue }: Replacement): unknown {
  if (sourceValue !== undefined) return sourceValue;
  if (!source) throw new KustomizeError('replacements must specify a source and at least one target');
  const { fieldPath = NAME_PATH, options } = source;
  const id = selectorId(source);
  const [item, another] = items.filter((candidate) => isSelected(candidate, source));
  if (!item || another)
    throw new KustomizeError(item ? `multiple matches for selector ${id}` : `nothing selected by ${id}`);
  const [slot] = slotsAt(item.object, stepsOf(fieldPath), false);
  if (!slot) throw new KustomizeError(`fieldPath \`${fieldPath}\` is missing for replacement source ${id}`);
  if (!options?.delimiter) return slot.value;
  const part = String(slot.value).split(options.delimiter)[options.index ?? 0];
  if (part === undefined)
    throw new KustomizeError(`options.index ${options.index} is out of bounds for value ${slot.value}`);
  return part;
}

/** A scalar keeps the type of the field that it lands in. */
function placed(value: unknown, old: unknown, { delimiter, index = 0 }: FieldOptions = {}): unknown {
  if (delimiter) {
    const parts = String(old).split(delimiter);
    return parts.toSpliced(Math.max(index, 0), index < 0 ? 0 : 1, String(value)).join(delimiter);
  }
  if (typeof value === 'object' || old === '') return clone(value);
  return typeof old === 'string' ? String(value) : readYaml(String(value));
}

function loaded(folder: Folder, entry: Replacement): Replacement[] {
  if (!entry.path) return [entry];
  const parsed = replacementSchema.array().safeParse([readYaml(folder.read(entry.path))].flat());
  if (!parsed.success)
    throw new KustomizeError(`unable to read replacements from ${entry.path}: ${parsed.error.issues[0]?.message}`);
  return parsed.data;
}

export function applyReplacement(items: readonly Item[], folder: Folder, entry: Replacement): void {
  for (const replacement of loaded(folder, entry)) {
    const value = sourceValueOf(items, replacement);
    for (const { select, reject = [], fieldPaths = [NAME_PATH], options } of replacement.targets ?? []) {
      if (!select) throw new KustomizeError('target must specify resources to select');
      const targets = items.filter(
        (item) => isSelected(item, select) && !reject.some((refused) => isSelected(item, refused)),
      );
      for (const { object } of targets) {
        for (const path of fieldPaths) {
          const slots = slotsAt(object, stepsOf(path), options?.create ?? false);
          if (slots.length === 0) throw new KustomizeError(`unable to find field "${path}" in replacement target`);
          for (const slot of slots) slot.set(placed(value, slot.value, options));
        }
      }
    }
  }
}
