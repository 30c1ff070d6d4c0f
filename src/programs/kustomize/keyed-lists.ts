// Where Kustomize's strategic merge differs from the API server's.
import { getKey, isObject, type JsonObject } from '../../base/json.ts';
import { fieldOf, itemShapeOf, type Shape, shapeUnder } from '../../kube/api/schema/shapes.ts';

interface KeyedList {
  field: string;
  items: unknown[];
  changes: unknown[];
  /** Where the patch names an item; after its last change if it does not. */
  placeOf(item: unknown): number;
}

/** The lists that both an object and its patch have, and that merge by a key. */
function keyedLists(object: unknown, patch: unknown, shape: Shape | undefined): KeyedList[] {
  if (!isObject(object) || !isObject(patch)) return [];
  return Object.entries(patch).flatMap(([field, changes]) => {
    const items = getKey(object, field);
    const mergeKey = fieldOf(shape, field)?.mergeKey;
    if (!mergeKey || !Array.isArray(items) || !Array.isArray(changes))
      return keyedLists(items, changes, shapeUnder(shape, field));
    const placeOf = (item: unknown): number => {
      const place = changes.findIndex(
        (change) => isObject(change) && isObject(item) && change[mergeKey] === item[mergeKey],
      );
      return place < 0 ? changes.length : place;
    };
    const inner = items.flatMap((item) =>
      keyedLists(item, changes[placeOf(item)], itemShapeOf(shapeUnder(shape, field))),
    );
    return [{ field, items, changes, placeOf }, ...inner];
  });
}

/** A port is known by its number and protocol, and a patch's port is passed over where just one side names a protocol. */
export function dropHalfMatchedPorts(object: JsonObject, patch: JsonObject, shape: Shape | undefined): void {
  const namesProtocol = (port: unknown): boolean => isObject(port) && 'protocol' in port;
  for (const { items, changes, placeOf } of keyedLists(object, patch, shape).filter(({ field }) => field === 'ports')) {
    for (const port of items)
      if (namesProtocol(port) !== namesProtocol(changes[placeOf(port)])) changes.splice(placeOf(port), 1);
  }
}

/** The items that a patch names move to the front of their list. */
export function putPatchedFirst(merged: unknown, patch: JsonObject, shape: Shape | undefined): void {
  for (const { items, placeOf } of keyedLists(merged, patch, shape)) items.sort((a, b) => placeOf(a) - placeOf(b));
}
