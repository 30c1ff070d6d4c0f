import { goValue } from '../../../base/go-format.ts';
import { getKey, isObject } from '../../../base/json.ts';
import { PatchError } from './patch-error.ts';

export const SET_ORDER = '$setElementOrder/';
export const DELETE_VALUES = '$deleteFromPrimitiveList/';

/** What tells an item of a merged list from the others: its merge key's value, or the item itself. */
export function identityOf(item: unknown, mergeKey: string | undefined): unknown {
  if (mergeKey === undefined || !isObject(item)) return item;
  const identity = getKey(item, mergeKey);
  if (identity === undefined) {
    throw new PatchError(`map: ${goValue(item)} does not contain declared merge key: ${mergeKey}`);
  }
  return identity;
}

/** Lists can only be merged if all their items are objects, or none is. */
export function requireAlikeItems(live: readonly unknown[], given: readonly unknown[]): void {
  if (new Set([...live, ...given].map(isObject)).size > 1) {
    throw new PatchError(`list element types are not identical: ${goValue([live, given])}`);
  }
}

/** The place of the first item with each identity. */
export function placesOf(items: readonly unknown[], mergeKey: string | undefined): Map<unknown, number> {
  const places = new Map<unknown, number>();
  items.forEach((item, place) => {
    const identity = identityOf(item, mergeKey);
    if (!places.has(identity)) places.set(identity, place);
  });
  return places;
}
