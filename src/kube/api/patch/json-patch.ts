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

/** The pointer as Kubernetes reads it: all before its first slash is dropped, and a negative index counts from the end. */
function resolved(document: unknown, pointer: string, op: string): string {
  const steps = pointer.split('/').slice(1);
  if (steps.length === 0) return pointer;
  return steps.reduce((path, step, place) => {
    const list = valueAt(document, path);
    if (!Array.isArray(list) || !/^-\d+$/.test(step)) return `${path}/${step}`;
    const isInsertion = op === 'add' && place === steps.length - 1;
    const index = list.length + Number(step) + (isInsertion ? 1 : 0);
    return `${path}/${index < 0 ? step : index}`;
  }, '');
}

function refuseIndex(op: string, path: string, list: readonly unknown[], key: string): void {
  const isNumber = /^-?\d+$/.test(key);
  const last = op === 'add' ? list.length : list.length - 1;
  if (isNumber ? Number(key) >= 0 && Number(key) <= last : op === 'add' && key === '-') return;
  if (op === 'replace')
    throw new PatchError(`replace operation does not apply: doc is missing key: ${path}: missing value`);
  const why = isNumber
    ? `Unable to access invalid index: ${key}: invalid index referenced`
    : `strconv.Atoi: parsing "${key}": invalid syntax`;
  throw new PatchError(`error in ${op} for path: '${path}': ${why}`);
}

function applyOperation(document: unknown, operation: unknown): unknown {
  const { op, path: given, from: source, value = null } = isObject(operation) ? operation : {};
  if (typeof op !== 'string' || !OPERATIONS.includes(op)) throw new PatchError(`Unexpected kind: ${op ?? 'unknown'}`);
  if (typeof given !== 'string')
    throw new PatchError(`${op} operation failed to decode path: operation missing path field: missing value`);
  const path = resolved(document, given, op);
  const from = typeof source === 'string' ? resolved(document, source, 'copy') : source;
  const shownPath = op === 'add' || op === 'remove' ? `"${given}"` : given;
  const missing = new PatchError(`${op} operation does not apply: doc is missing path: ${shownPath}: missing value`);
  if (INHERITED_KEY.test(path)) throw missing;
  const parent = valueAt(document, path.slice(0, Math.max(path.lastIndexOf('/'), 0)));
  const needed = { move: from, copy: from }[op];
  if (typeof parent !== 'object' || parent === null) throw missing;
  const key = path.replace(/.*\//, '');
  if (Array.isArray(parent) && ['add', 'remove', 'replace'].includes(op)) refuseIndex(op, given, parent, key);
  if (op === 'remove' && valueAt(document, path) === undefined)
    throw new PatchError(
      `error in remove for path: '${given}': Unable to remove nonexistent key: ${key}: missing value`,
    );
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
