// Who set which field. Only clients that name a field manager are followed, so that controllers pay nothing for it.
import { compareText } from '../../../base/text.ts';
import type { ManagedFieldsEntry } from '../../api/generated/types.ts';
import type { KubeObject } from '../../api/objects.ts';
import { apiVersionOf } from '../../api/resource-types.ts';
import { zeroOf } from '../../api/schema/decode.ts';
import { shapeOfKind } from '../../api/schema/shapes.ts';
import type { Call } from '../call.ts';
import { changedPaths, fromFieldsV1, pathTo, toFieldsV1 } from './field-set.ts';
import { layoutOf } from './layout.ts';

export interface Manager extends Omit<ManagedFieldsEntry, 'fieldsType' | 'fieldsV1'> {
  paths: string[];
}

export function managersOf(object: KubeObject | undefined): Manager[] {
  const entries = object?.metadata.managedFields ?? [];
  return entries.map(({ fieldsV1, fieldsType: _, ...entry }) => ({ ...entry, paths: fromFieldsV1(fieldsV1) }));
}

export function withManagers<T extends KubeObject>(object: T, managers: Manager[]): T {
  const orderOf = ({ operation, time, manager }: Manager): string => `${operation} ${time ?? ''} ${manager}`;
  const managedFields = managers
    .filter(({ paths }) => paths.length > 0)
    .sort((a, b) => compareText(orderOf(a), orderOf(b)))
    .map(({ paths, ...entry }) => ({ ...entry, fieldsType: 'FieldsV1', fieldsV1: toFieldsV1(paths) }));
  const { managedFields: _, ...metadata } = object.metadata;
  return { ...object, metadata: managedFields.length > 0 ? { ...metadata, managedFields } : metadata };
}

export function callerAsManager(call: Call, operation: 'Apply' | 'Update', paths: string[]): Manager {
  const { options, subresource, type, clock } = call;
  // A status is written only through its subresource.
  const ignoresStatus = !subresource && type.subresources.includes('status');
  return {
    manager: options.fieldManager,
    operation,
    apiVersion: apiVersionOf(type),
    ...(subresource ? { subresource } : {}),
    ...(subresource !== 'scale' && { time: clock.timestamp() }),
    paths: ignoresStatus ? paths.filter((path) => !path.startsWith(pathTo('f:status'))) : paths,
  };
}

export function isSameManager(a: Manager, b: Manager): boolean {
  return a.manager === b.manager && a.operation === b.operation && a.subresource === b.subresource;
}

export function withoutPaths(manager: Manager, lost: ReadonlySet<string>): Manager {
  return { ...manager, paths: manager.paths.filter((path) => !lost.has(path)) };
}

/** Gives the caller all that a creation or an update changes. */
export function recordUpdate<T extends KubeObject>(call: Call, object: T, old: KubeObject | undefined): T {
  if (!call.options.fieldManager || (old && !old.metadata.managedFields)) return object;
  const shape = shapeOfKind(object);
  const before = old ?? (shape ? zeroOf(shape) : {});
  const layout = layoutOf(object, call.kind);
  const caller = callerAsManager(call, 'Update', changedPaths(object, before, layout));
  const touched = new Set([...caller.paths, ...(old ? changedPaths(old, object, layout) : [])]);
  if (touched.size === 0) return object;
  const managers = managersOf(old).map((manager) => withoutPaths(manager, touched));
  if (caller.paths.length === 0) return withManagers(object, managers);
  const earlier = managers.find((manager) => isSameManager(manager, caller));
  caller.paths.push(...(earlier?.paths ?? []));
  return withManagers(object, [...managers.filter((manager) => manager !== earlier), caller]);
}
