import { partition } from 'es-toolkit';
import { goValue } from '../../../base/go-format.ts';
import { getKey, isObject, type JsonObject, setKey } from '../../../base/json.ts';
import { type Field, fieldOf, itemShapeOf, type Shape, shapeUnder } from '../schema/shapes.ts';
import { DELETE_VALUES, identityOf, placesOf, requireAlikeItems, SET_ORDER } from './list-identity.ts';
import { PatchError } from './patch-error.ts';

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const directiveOf = (value: unknown): unknown => (isObject(value) ? value.$patch : undefined);

function unknownDirective(patch: unknown): PatchError {
  return new PatchError(`unknown patch type: ${goValue(directiveOf(patch))} in map: ${goValue(patch)}`);
}

/** Named items take the order asked for; each of the others stays ahead of the named ones that it was ahead of. */
function arrange(items: unknown[], order: unknown[], live: unknown[], mergeKey: string | undefined): unknown[] {
  const wanted = placesOf(order, mergeKey);
  const before = placesOf(live, mergeKey);
  const placeIn = (places: Map<unknown, number>, item: unknown): number => places.get(identityOf(item, mergeKey)) ?? -1;
  const [named, others] = partition(items, (item) => placeIn(wanted, item) >= 0);
  const arranged: unknown[] = [];
  for (const item of named.sort((a, b) => placeIn(wanted, a) - placeIn(wanted, b))) {
    while (others.length > 0 && placeIn(before, others[0]) < placeIn(before, item)) arranged.push(others.shift());
    arranged.push(item);
  }
  return [...arranged, ...others];
}

function mergeList(live: unknown[], patch: unknown[], { mergeKey, shape }: Field): unknown[] {
  requireAlikeItems(live, patch);
  if (mergeKey === undefined) return arrange([...new Set([...live, ...patch])], patch, live, undefined);
  const [changes, deletions] = partition(patch, (item) => directiveOf(item) === undefined);
  if (patch.some((item) => directiveOf(item) === 'replace')) return changes;
  const unknown = deletions.find((item) => directiveOf(item) !== 'delete');
  if (unknown) throw unknownDirective(unknown);
  const deleted = placesOf(deletions, mergeKey);
  const merged = live.filter((item) => !deleted.has(identityOf(item, mergeKey)));
  const places = placesOf(merged, mergeKey);
  for (const change of changes) {
    const identity = identityOf(change, mergeKey);
    const place = places.get(identity) ?? merged.length;
    places.set(identity, place);
    merged[place] = isObject(change) ? strategicPatch(merged[place], change, itemShapeOf(shape)) : change;
  }
  return arrange(merged, changes, live, mergeKey);
}

function mergeValue(live: unknown, patch: unknown, owner: Shape | undefined, key: string): unknown {
  const field = fieldOf(owner, key);
  if (isObject(patch)) {
    return strategicPatch(field?.strategy === 'replace' ? {} : live, patch, shapeUnder(owner, key));
  }
  if (!Array.isArray(patch) || !field?.strategy?.includes('merge')) return patch;
  return Array.isArray(live) ? mergeList(live, patch, field) : patch.filter((item) => !directiveOf(item));
}

/** Merging uses up the directives and the lists that they order, so the server's errors show a patch without them. */
export function remainderOf(patch: unknown): unknown {
  if (Array.isArray(patch)) return patch.map(remainderOf);
  if (!isObject(patch)) return patch;
  const isUsedUp = (key: string): boolean =>
    key === '$retainKeys' || key.startsWith(SET_ORDER) || Object.hasOwn(patch, SET_ORDER + key);
  const left = Object.entries(patch).filter(([key]) => !isUsedUp(key));
  return Object.fromEntries(left.map(([key, value]) => [key, remainderOf(value)]));
}

/** A merge patch that also merges lists by key where the shape says so, and obeys the `$` directives. */
export function strategicPatch(target: unknown, patch: JsonObject, shape: Shape | undefined): JsonObject {
  const { $patch: directive, $retainKeys: retained, ...changes } = patch;
  if (directive === 'delete') return {};
  if (directive !== undefined && directive !== 'replace') throw unknownDirective(patch);
  const live = isObject(target) && directive === undefined ? target : {};
  const kept = Object.entries(live).filter(([key]) => !Array.isArray(retained) || retained.includes(key));
  const merged: JsonObject = Object.fromEntries(kept);
  const entries = Object.entries(changes).filter(([, value]) => value !== undefined);
  for (const [key, value] of entries) {
    if (key.startsWith(SET_ORDER) || key.startsWith(DELETE_VALUES)) continue;
    if (value === null) delete merged[key];
    else setKey(merged, key, mergeValue(getKey(merged, key), value, shape, key));
  }
  for (const [directiveKey, value] of entries) {
    const key = directiveKey.slice(directiveKey.indexOf('/') + 1);
    const items = getKey(merged, key);
    if (!Array.isArray(items)) continue;
    if (directiveKey.startsWith(DELETE_VALUES)) {
      const remaining = items.filter((item) => !listOf(value).includes(item));
      setKey<unknown>(merged, key, remaining);
    } else if (directiveKey.startsWith(SET_ORDER)) {
      const arranged = arrange(items, listOf(value), listOf(getKey(live, key)), fieldOf(shape, key)?.mergeKey);
      setKey<unknown>(merged, key, arranged);
    }
  }
  return merged;
}
