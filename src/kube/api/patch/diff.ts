import { groupedBy } from '../../../base/groups.ts';
import { deepEqual, getKey, isObject, type JsonObject, setKey } from '../../../base/json.ts';
import { type Field, fieldOf, itemShapeOf, type Shape, shapeUnder } from '../schema/shapes.ts';
import { DELETE_VALUES, identityOf, placesOf, requireAlikeItems, SET_ORDER } from './list-identity.ts';

/** One value as it was last applied, as it is wanted, and as it is on the server. */
interface Versions<T> {
  original: T;
  modified: T;
  current: T;
}

const isEmpty = (patch: JsonObject): boolean => Object.keys(patch).length === 0;
const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
const setKeysOf = (object: JsonObject): string[] => Object.keys(object).filter((key) => (object[key] ?? null) !== null);

function diffValueList({ original, modified, current }: Versions<unknown[]>, { name }: Field): JsonObject {
  const added = modified.filter((item) => !current.includes(item));
  const removed = original.filter((item) => !modified.includes(item));
  return {
    ...(added.length > 0 && { [name]: added }),
    ...(removed.length > 0 && { [DELETE_VALUES + name]: removed }),
    ...((removed.length > 0 || !deepEqual(current, modified)) && { [SET_ORDER + name]: modified }),
  };
}

/** Hands out the items of an identity in turn, since several can share one: port 53 for UDP, and for TCP. */
function takerOf(items: readonly unknown[], key: string): (identity: unknown) => unknown {
  const queues = groupedBy(items, (item) => identityOf(item, key));
  return (identity) => queues.get(identity)?.shift();
}

function diffKeyedList({ original, modified, current }: Versions<unknown[]>, field: Field, key: string): JsonObject {
  const inOriginal = placesOf(original, key);
  const inModified = placesOf(modified, key);
  const [takeOriginal, takeCurrent] = [takerOf(original, key), takerOf(current, key)];
  const changes = modified.flatMap((item) => {
    const identity = identityOf(item, key);
    const [before, live] = [takeOriginal(identity), takeCurrent(identity)];
    if (!isObject(live) || !isObject(item)) return [item];
    const versions = { original: objectOf(before), modified: item, current: live };
    const patch = diffObject(versions, itemShapeOf(field.shape), field);
    return isEmpty(patch) ? [] : [{ ...patch, [key]: identity }];
  });
  for (const identity of inOriginal.keys()) {
    if (!inModified.has(identity)) changes.push({ $patch: 'delete', [key]: identity });
  }
  const orderOf = (items: unknown[]): JsonObject[] => items.map((item) => ({ [key]: identityOf(item, key) }));
  const needsOrder = changes.length > 0 || !deepEqual(orderOf(modified), orderOf(current));
  return {
    ...(needsOrder && modified.length > 0 && { [SET_ORDER + field.name]: orderOf(modified) }),
    ...(changes.length > 0 && { [field.name]: changes }),
  };
}

/** The entries that one key adds to a patch. */
function diffEntry(
  { original, modified, current }: Versions<unknown>,
  owner: Shape | undefined,
  key: string,
): JsonObject {
  const field = fieldOf(owner, key);
  // Sent even when it is the same, which is why applying a PodDisruptionBudget always says `configured`.
  if (isObject(modified) && field?.strategy === 'replace') return { [key]: modified };
  if (isObject(modified) && isObject(current)) {
    const patch = diffObject({ original: objectOf(original), modified, current }, shapeUnder(owner, key), field);
    return isEmpty(patch) ? {} : { [key]: patch };
  }
  if (Array.isArray(modified) && Array.isArray(current) && field?.strategy?.includes('merge')) {
    requireAlikeItems(current, modified);
    const lists = { original: Array.isArray(original) ? original : [], modified, current };
    return field.mergeKey ? diffKeyedList(lists, field, field.mergeKey) : diffValueList(lists, field);
  }
  return deepEqual(modified, current) ? {} : { [key]: modified };
}

function diffObject({ original, modified, current }: Versions<JsonObject>, shape?: Shape, field?: Field): JsonObject {
  const patch: JsonObject = {};
  for (const [key, value] of Object.entries(modified)) {
    if (value === undefined) continue;
    const versions = { original: getKey(original, key), modified: value, current: getKey(current, key) };
    for (const [name, change] of Object.entries(diffEntry(versions, shape, key))) setKey(patch, name, change);
  }
  for (const key of Object.keys(original)) {
    if (original[key] !== undefined && getKey(modified, key) === undefined) setKey<unknown>(patch, key, null);
  }
  if (field?.strategy?.includes('retainKeys')) {
    const retained = setKeysOf(modified).sort();
    const dropsSomething = setKeysOf(current).some((key) => getKey(modified, key) === undefined);
    if (retained.length > 0 && (dropsSomething || !isEmpty(patch))) patch.$retainKeys = retained;
  }
  return patch;
}

/**
 * The patch of `kubectl apply`: it makes `current` hold all of `modified`, and deletes only what `original` had and
 * `modified` lacks. With a shape it is a strategic patch, and without one a merge patch. `{}` means no change.
 */
export function threeWayPatch(original: unknown, modified: unknown, current: unknown, shape?: Shape): JsonObject {
  return diffObject({ original: objectOf(original), modified: objectOf(modified), current: objectOf(current) }, shape);
}

/** The patch that turns `original` into `modified`: strategic with a shape, and a merge patch without one. */
export function twoWayPatch(original: unknown, modified: unknown, shape?: Shape): JsonObject {
  return threeWayPatch(original, modified, original, shape);
}
