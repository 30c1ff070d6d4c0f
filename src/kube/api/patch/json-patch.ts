import fastJsonPatch, { type Operation } from 'fast-json-patch';
import { clone, getKey, isObject } from '../../../base/json.ts';
import { PatchError } from './patch-error.ts';

const OPERATIONS = ['add', 'remove', 'replace', 'move', 'copy', 'test'];
/** The library would follow these out of the document. */
const INHERITED_KEY = /\/(__proto__|constructor\/prototype)(\/|$)/;

/** What a JSON pointer leads to, through the document's own keys only. */
function valueAt(document: unknown, pointer: string): unknown {
  let value = document;
  for (const step of pointer.split('/').slice(1).map(fastJsonPatch.unescapePathComponent)) {
    if (Array.isArray(value)) value = /^\d+$/.test(step) ? value[Number(step)] : undefined;
    else value = isObject(value) ? getKey(value, step) : undefined;
  }
  return value;
}

/** Kubernetes ignores what stands before the first slash, so `spec/replicas` means `/replicas`. */
function fromFirstSlash(pointer: unknown): unknown {
  return typeof pointer === 'string' ? pointer.replace(/^[^/]+(?=\/)/, '') : pointer;
}

function applyOperation(document: unknown, operation: unknown): unknown {
  const { op, value = null, ...pointers } = isObject(operation) ? operation : {};
  const [path, from] = [pointers.path, pointers.from].map(fromFirstSlash);
  if (typeof op !== 'string' || !OPERATIONS.includes(op)) throw new PatchError(`Unexpected kind: ${op ?? 'unknown'}`);
  const shownPath = op === 'add' || op === 'remove' ? `"${path}"` : path;
  const missing = new PatchError(`${op} operation does not apply: doc is missing path: ${shownPath}: missing value`);
  if (typeof path !== 'string' || INHERITED_KEY.test(path)) throw missing;
  const parent = valueAt(document, path.slice(0, Math.max(path.lastIndexOf('/'), 0)));
  const needed = { move: from, copy: from }[op];
  if (typeof parent !== 'object' || parent === null) throw missing;
  if (op === 'remove' && valueAt(document, path) === undefined) {
    const key = path.replace(/.*\//, '');
    const why = Array.isArray(parent)
      ? `Unable to access invalid index: ${key}: invalid index referenced`
      : `Unable to remove nonexistent key: ${key}: missing value`;
    throw new PatchError(`error in remove for path: '${path}': ${why}`);
  }
  if (needed !== undefined && valueAt(document, String(needed)) === undefined) throw missing;
  // Kubernetes lets `replace` set a key that an existing object lacks.
  const checked = { op: op === 'replace' && isObject(parent) && path ? 'add' : op, path, from, value: clone(value) };
  try {
    return fastJsonPatch.applyOperation(document, checked as Operation, true).newDocument;
  } catch {
    throw op === 'test' ? new PatchError(`testing value ${path} failed: test failed`) : missing;
  }
}

/** RFC 6902. The target is left as it is. */
export function jsonPatch(target: unknown, operations: readonly unknown[]): unknown {
  return operations.reduce(applyOperation, clone(target));
}
