// Kustomize's strategic merge. It is not the API server's: it knows fewer directives, and orders lists differently.
import { stringify } from 'yaml';
import { getKey, isObject, type JsonObject, setKey } from '../../base/json.ts';
import { type Field, fieldOf, itemShapeOf, type Shape, shapeUnder } from '../../kube/api/schema/shapes.ts';
import { KustomizeError } from './error.ts';

function nodeKindOf(value: unknown): string {
  if (Array.isArray(value)) return 'SequenceNode';
  return isObject(value) ? 'MappingNode' : 'ScalarNode';
}

function directiveOf({ $patch = 'merge' }: JsonObject): string {
  if ($patch === 'merge' || $patch === 'replace' || $patch === 'delete') return $patch;
  throw new KustomizeError(`unknown patch strategy '${$patch}'`);
}

/** An item that holds nothing but a directive speaks for its whole list. */
const isListDirective = (item: unknown): item is JsonObject => isObject(item) && Object.keys(item).join() === '$patch';

function mergeByKey(items: unknown[], changes: unknown[], mergeKey: string, field: Field): unknown[] {
  // Some lists have a second key, as a port has its protocol.
  const otherKeys = field.listKeys?.filter((key) => key !== mergeKey) ?? [];
  const merged: unknown[] = [];
  let untouched = items;
  for (const change of changes) {
    if (!isObject(change) || getKey(change, mergeKey) === undefined) {
      // An item without its key wipes out all that the patch has not named so far.
      untouched = [];
      continue;
    }
    const namesakes = untouched.filter(isObject).filter((item) => item[mergeKey] === change[mergeKey]);
    // Where just one side has the second key, the change is passed over.
    if (namesakes.some((item) => otherKeys.some((key) => key in item !== key in change))) continue;
    const old = namesakes.find((item) => otherKeys.every((key) => item[key] === change[key]));
    untouched = untouched.filter((item) => item !== old);
    if (directiveOf(change) !== 'delete') merged.push(mergeMaps(old ?? {}, change, itemShapeOf(field.shape)));
  }
  return [...merged, ...untouched];
}

function mergeLists(items: unknown, patch: unknown[], field: Field | undefined): unknown[] | undefined {
  if (!field?.strategy?.includes('merge')) return patch;
  const directive = directiveOf(patch.find(isListDirective) ?? {});
  const changes = patch.filter((item) => !isListDirective(item));
  if (directive === 'delete') return undefined;
  if (directive === 'replace' || !Array.isArray(items))
    return changes.filter((item) => !isObject(item) || directiveOf(item) !== 'delete');
  return field.mergeKey ? mergeByKey(items, changes, field.mergeKey, field) : [...new Set([...changes, ...items])];
}

/** Undefined where the patch removes the field. */
function mergeField(old: unknown, patch: unknown, owner: Shape | undefined, key: string): unknown {
  if (patch === null) return undefined;
  const [expected, found] = [nodeKindOf(old ?? patch), nodeKindOf(patch)];
  if (expected !== found) {
    const contents = stringify(patch, { indentSeq: false }).trimEnd();
    throw new KustomizeError(`wrong node kind: expected ${expected} but got ${found}: node contents:\n${contents}\n`);
  }
  if (Array.isArray(patch)) return mergeLists(old, patch, fieldOf(owner, key));
  if (!isObject(patch)) return patch;
  if (directiveOf(patch) === 'delete') return undefined;
  return mergeMaps(isObject(old) ? old : {}, patch, shapeUnder(owner, key));
}

/** The original is left as it is. */
export function mergeMaps(original: JsonObject, patch: JsonObject, shape: Shape | undefined): JsonObject {
  const merged = directiveOf(patch) === 'replace' ? {} : { ...original };
  for (const [key, change] of Object.entries(patch)) {
    if (key === '$patch' || change === undefined) continue;
    const value = mergeField(getKey(merged, key), change, shape, key);
    if (value === undefined) delete merged[key];
    else setKey(merged, key, value);
  }
  return merged;
}
