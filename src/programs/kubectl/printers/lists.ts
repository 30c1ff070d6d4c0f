import { isObject, type JsonObject } from '../../../base/json.ts';

/** What kubectl wraps objects in when it prints several as one. */
export function asList(items: readonly object[]): JsonObject {
  return { apiVersion: 'v1', kind: 'List', metadata: { resourceVersion: '' }, items };
}

export function isList(object: unknown): object is { items: object[] } {
  return isObject(object) && Array.isArray(object.items) && String(object.kind).endsWith('List');
}

export function itemsOf(object: object): object[] {
  return isList(object) ? object.items : [object];
}
