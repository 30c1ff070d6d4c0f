import { type FunctionTable, fixed, type TemplateFunction, variadic } from '../../../../base/go-template/function.ts';
import { isMap, isTrue, kindOf, show } from '../../../../base/go-template/values.ts';
import { deepEqual, getKey, type JsonObject, setKey } from '../../../../base/json.ts';
import { copyOf } from '../../chart/values.ts';
import { textsOf } from './text.ts';

function listOf(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new Error(`expected a list, got ${kindOf(value)}`);
  return value;
}

const ofList = (change: (list: unknown[]) => unknown): TemplateFunction =>
  fixed(['any'], (value) => change(listOf(value)));
const includes = (list: unknown[], wanted: unknown): boolean => list.some((item) => deepEqual(item, wanted));

/** Changes `target`, as Sprig does. Without `overwrite`, only what is empty there is filled. */
function mergeInto(target: JsonObject, source: JsonObject, overwrite: boolean): JsonObject {
  for (const [key, value] of Object.entries(source)) {
    const present = getKey(target, key);
    if (isMap(present) && isMap(value)) mergeInto(present, value, overwrite);
    else if (overwrite || !isTrue(present)) setKey(target, key, copyOf(value));
  }
  return target;
}

function merging(overwrite: boolean): TemplateFunction {
  return variadic(['map'], 'map', (target, ...sources) =>
    sources.reduce((merged, source) => mergeInto(merged, source, overwrite), target),
  );
}

function selecting(keepsNamed: boolean): TemplateFunction {
  return variadic(['map'], 'string', (map, ...keys) =>
    Object.fromEntries(Object.entries(map).filter(([key]) => keys.includes(key) === keepsNamed)),
  );
}

function dictionaryOf(...words: unknown[]): JsonObject {
  return Object.fromEntries(
    words.flatMap((word, index) => (index % 2 === 0 ? [[show(word), words[index + 1] ?? '']] : [])),
  );
}

function dig(...words: unknown[]): unknown {
  const [fallback, map] = words.slice(-2);
  return (
    words.slice(0, -2).reduce((inner, key) => (isMap(inner) ? getKey(inner, show(key)) : undefined), map) ?? fallback
  );
}

export const COLLECTION_FUNCTIONS: FunctionTable = {
  list: variadic([], 'any', (...items) => items),
  tuple: variadic([], 'any', (...items) => items),
  first: ofList((list) => list[0]),
  last: ofList((list) => list.at(-1)),
  rest: ofList((list) => list.slice(1)),
  initial: ofList((list) => list.slice(0, -1)),
  reverse: ofList((list) => list.toReversed()),
  compact: ofList((list) => list.filter(isTrue)),
  uniq: ofList((list) => list.filter((item, index) => !includes(list.slice(0, index), item))),
  sortAlpha: fixed(['any'], (list) => textsOf(list).sort()),
  append: fixed(['any', 'any'], (list, item) => [...listOf(list), item]),
  prepend: fixed(['any', 'any'], (list, item) => [item, ...listOf(list)]),
  concat: variadic([], 'any', (...lists) => lists.flatMap(listOf)),
  without: variadic(['any'], 'any', (list, ...unwanted) => listOf(list).filter((item) => !includes(unwanted, item))),
  has: fixed(['any', 'any'], (item, list) => includes(listOf(list ?? []), item)),
  chunk: fixed(['int', 'any'], (size, list) =>
    listOf(list).flatMap((_, index, items) => (index % size === 0 ? [items.slice(index, index + size)] : [])),
  ),
  dict: variadic([], 'any', dictionaryOf),
  get: fixed(['map', 'string'], (map, key) => getKey(map, key) ?? ''),
  set: fixed(['map', 'string', 'any'], (map, key, value) => {
    setKey(map, key, copyOf(value));
    return map;
  }),
  unset: fixed(['map', 'string'], (map, key) => {
    delete map[key];
    return map;
  }),
  hasKey: fixed(['map', 'string'], (map, key) => Object.hasOwn(map, key)),
  keys: variadic([], 'map', (...maps) => maps.flatMap(Object.keys)),
  values: fixed(['map'], Object.values),
  pluck: variadic(['string'], 'map', (key, ...maps) =>
    maps.filter((map) => Object.hasOwn(map, key)).map((map) => map[key]),
  ),
  pick: selecting(true),
  omit: selecting(false),
  merge: merging(false),
  mergeOverwrite: merging(true),
  dig: variadic([], 'any', dig),
  deepCopy: fixed(['any'], copyOf),
  deepEqual: fixed(['any', 'any'], deepEqual),
};
