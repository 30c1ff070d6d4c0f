// Sets of fields, as `managedFields` records them. A path is its steps (`f:spec`, `k:{"name":"web"}`), each ending in a separator.
import { toGoJson } from '../../../base/go-format.ts';
import { deepEqual, getKey, isObject, type JsonObject } from '../../../base/json.ts';
import type { Layout } from './layout.ts';

export interface Part {
  step: string;
  /** Its key, in an object. */
  key?: string;
  value: unknown;
  layout: Layout;
}

const SEPARATOR = '\0';
/** The defaults that a list's key can have. */
const KEY_DEFAULTS: JsonObject = { protocol: 'TCP' };
const METADATA = ['name', 'namespace', 'uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields'];
const UNOWNED = /^f:(apiVersion|kind|metadata)\0$/;

export const pathTo = (...steps: string[]): string => steps.map((step) => step + SEPARATOR).join('');
const stepsOf = (path: string): string[] => path.split(SEPARATOR).slice(0, -1);

export function itemStep(item: unknown, keys: string[] | undefined): string {
  if (!keys || !isObject(item)) return `v:${toGoJson(item)}`;
  return `k:${toGoJson(Object.fromEntries(keys.map((key) => [key, getKey(item, key) ?? getKey(KEY_DEFAULTS, key) ?? ''])))}`;
}

/** Nothing for a value that is owned as a whole. */
export function partsOf(value: unknown, layout: Layout): Part[] | undefined {
  if (Array.isArray(value)) {
    if (layout.listType !== 'map' && layout.listType !== 'set') return undefined;
    return value.map((item) => ({ step: itemStep(item, layout.listKeys), value: item, layout: layout.item() }));
  }
  if (!isObject(value) || layout.isAtomic) return undefined;
  const entries = Object.entries(value).filter(([, part]) => part !== undefined);
  return entries.map(([key, part]) => ({ step: `f:${key}`, key, value: part, layout: layout.under(key) }));
}

function isSkipped(prefix: string, { key = '' }: Part): boolean {
  return prefix === pathTo('f:metadata') && METADATA.includes(key);
}

/** The paths of what is new in a value or differs from `old`. */
export function changedPaths(value: unknown, old: unknown, layout: Layout, prefix = ''): string[] {
  if (value === old) return [];
  const parts = partsOf(value, layout);
  const own = prefix && !UNOWNED.test(prefix) ? [prefix] : [];
  if (!parts) return deepEqual(value, old) ? [] : own;
  const before = new Map(partsOf(old, layout)?.map((part) => [part.step, part.value]));
  const inner = parts.flatMap((part) =>
    isSkipped(prefix, part)
      ? []
      : changedPaths(part.value, before.get(part.step), part.layout, prefix + pathTo(part.step)),
  );
  return old === undefined ? [...own, ...inner] : inner;
}

/** What applying a manifest lays claim to: its values and the items of its lists, but not what only holds them. */
export function claimedPaths(manifest: unknown, layout: Layout): string[] {
  const paths = changedPaths(manifest, undefined, layout);
  return paths.filter((path, index) => !paths[index + 1]?.startsWith(path) || stepsOf(path).at(-1)?.startsWith('k:'));
}

export function toFieldsV1(paths: readonly string[]): JsonObject {
  const root: JsonObject = {};
  const members = new Set(paths);
  for (const path of paths) {
    let node = root;
    let prefix = '';
    for (const step of stepsOf(path)) {
      if (members.has(prefix)) node['.'] = {};
      node[step] ??= {};
      node = node[step] as JsonObject;
      prefix += pathTo(step);
    }
  }
  return root;
}

export function fromFieldsV1(node: unknown, prefix = ''): string[] {
  const entries = isObject(node) ? Object.entries(node) : [];
  if (entries.length === 0) return prefix ? [prefix] : [];
  return entries.flatMap(([step, inner]) => (step === '.' ? prefix : fromFieldsV1(inner, prefix + pathTo(step))));
}

/** As a conflict names it: `.spec.containers[name="web"].image`. */
export function describePath(path: string): string {
  const described = stepsOf(path).map((step) => {
    const text = step.slice('f:'.length);
    if (step.startsWith('f:')) return `.${text}`;
    if (step.startsWith('v:')) return `[=${text}]`;
    const keys = Object.entries(JSON.parse(text)).map(([key, value]) => `${key}=${toGoJson(value)}`);
    return `[${keys.join(',')}]`;
  });
  return described.join('');
}
