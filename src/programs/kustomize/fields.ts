import { getKey, isObject, type JsonObject, setKey } from '../../base/json.ts';

/** The objects that a dotted path leads to, through lists too. With `create`, missing ones are made on the way. */
export function objectsAt(root: unknown, path: string, create = false): JsonObject[] {
  let found = [root].filter(isObject);
  for (const step of path.split('.')) {
    const key = step.replace('[]', '');
    found = found.flatMap((parent) => {
      if (create && key === step && !getKey(parent, key)) setKey<unknown>(parent, key, {});
      return [getKey(parent, key)].flat().filter(isObject);
    });
  }
  return found;
}

/** Calls back for every object inside a value, with the dotted path of keys that leads to it. */
export function walkObjects(value: unknown, visit: (object: JsonObject, path: string) => void, path = ''): void {
  if (Array.isArray(value)) for (const item of value) walkObjects(item, visit, path);
  if (!isObject(value)) return;
  visit(value, path);
  for (const [key, field] of Object.entries(value)) walkObjects(field, visit, `${path}.${key}`);
}
