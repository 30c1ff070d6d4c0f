import { clone, getKey, isObject, type JsonObject, setKey } from '../../../base/json.ts';

/** RFC 7386: objects merge, `null` deletes, and everything else, lists included, replaces. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return clone(patch);
  const merged: JsonObject = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else if (value !== undefined) setKey(merged, key, mergePatch(getKey(merged, key), value));
  }
  return merged;
}
