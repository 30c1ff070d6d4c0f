// Server-side apply: the manifest is merged into the object, and its manager owns what it names.
import { partition } from 'es-toolkit';
import { goTypeOf, toGoJson } from '../../../base/go-format.ts';
import { deepEqual, isObject, type JsonObject } from '../../../base/json.ts';
import { NotSimulated } from '../../../base/not-simulated.ts';
import { compareText, counted } from '../../../base/text.ts';
import { ApiError } from '../../api/errors.ts';
import type { KubeObject } from '../../api/objects.ts';
import { LAST_APPLIED } from '../../api/objects.ts';
import { MalformedValue } from '../../api/schema/scalars.ts';
import { shapeOfKind } from '../../api/schema/shapes.ts';
import type { Call } from '../call.ts';
import { changedPaths, claimedPaths, describePath, pathTo } from '../ownership/field-set.ts';
import { type Layout, layoutOf } from '../ownership/layout.ts';
import {
  callerAsManager,
  isSameManager,
  type Manager,
  managersOf,
  withManagers,
  withoutPaths,
} from '../ownership/managers.ts';
import { mergeApplied, withoutFields } from '../ownership/merge.ts';
import { typeFaults } from '../ownership/type-faults.ts';
import { decodeAsKind, readBody } from './body.ts';
import { asCreation, createObject } from './create.ts';
import { bodyKindOf, findStored, getStored, presented } from './target.ts';
import { updateObject } from './update.ts';

const LAST_APPLIED_PATH = pathTo('f:metadata', 'f:annotations', `f:${LAST_APPLIED}`);
const TYPE_WORDS: Record<string, string> = {
  struct: 'map',
  int32: 'numeric (int or float)',
  int64: 'numeric (int or float)',
};

function faultsOf(call: Call, manifest: JsonObject): string[] {
  const shape = shapeOfKind(bodyKindOf(call));
  if (shape) return typeFaults(manifest, shape);
  const { unknownFields, problem } = decodeAsKind(call, manifest);
  const faults = unknownFields.map((path) => `.${path}: field not declared in schema`);
  if (problem && !(problem instanceof MalformedValue)) {
    const path = problem.trail.map(({ field }) => `.${field.name}`).join('');
    faults.push(
      `${path}: expected ${TYPE_WORDS[problem.shape.type] ?? problem.shape.type}, got ${typeof problem.value}`,
    );
  }
  return faults;
}

/** A value of the right type that its Go field cannot hold, such as the quantity `1GB`. */
function conversionFault(call: Call, manifest: JsonObject): string | undefined {
  const problem = shapeOfKind(bodyKindOf(call)) && decodeAsKind(call, manifest).problem;
  if (!problem || problem instanceof MalformedValue) return problem?.message;
  return `cannot convert ${goTypeOf(problem.value)} to ${problem.shape.goType}`;
}

function refuseUntyped(call: Call, manifest: JsonObject): void {
  const { group, version, kind } = call.type;
  const type = `${group}/${version}, Kind=${kind}`;
  const subject = `${call.namespace ?? ''}/${call.name}; ${type}`;
  const faults = faultsOf(call, manifest);
  if (faults.length > 0) {
    const listed = faults.length > 1 ? ['errors:', ...faults].join('\n  ') : faults.join('');
    throw new ApiError('Unknown', `failed to create typed patch object (${subject}): ${listed}`);
  }
  const fault = conversionFault(call, manifest);
  if (!fault) return;
  const why = `unable to convert unstructured object to ${type}: ${fault}`;
  throw new ApiError('Unknown', `failed to convert new object (${subject}) to proper version: ${why}`);
}

function describeManager({ manager, subresource, operation, apiVersion }: Manager): string {
  const through = subresource ? ` with subresource "${subresource}"` : '';
  return `"${manager}"${through}${operation === 'Update' ? ` using ${apiVersion}` : ''}`;
}

function refuseConflicts(others: Manager[], changed: ReadonlySet<string>): void {
  const conflicts = others
    .map((other) => ({
      owner: describeManager(other),
      fields: other.paths.filter((path) => changed.has(path)).map(describePath),
    }))
    .filter(({ fields }) => fields.length > 0)
    .sort((a, b) => compareText(a.owner, b.owner));
  const count = conflicts.flatMap(({ fields }) => fields).length;
  if (count === 0) return;
  const lines = conflicts.map(({ owner, fields }) =>
    count === 1 ? `conflict with ${owner}: ${fields.join('')}` : [`conflicts with ${owner}:`, ...fields].join('\n- '),
  );
  throw new ApiError('Conflict', `Apply failed with ${counted(count, 'conflict')}: ${lines.join('\n')}`);
}

/** kubectl takes over from its own client-side apply without conflicts. */
function currentManagers(live: KubeObject, caller: Manager, layout: Layout): Manager[] {
  if (!live.metadata.managedFields) {
    const paths = changedPaths(live, undefined, layout);
    return [{ manager: 'before-first-apply', operation: 'Update', apiVersion: live.apiVersion, paths }];
  }
  const takesOver = caller.manager === 'kubectl' && live.metadata.annotations?.[LAST_APPLIED];
  return managersOf(live).flatMap((each) => {
    if (!takesOver || each.manager !== 'kubectl-client-side-apply') return each;
    const keeper = { manager: 'kubectl-last-applied', operation: 'Apply', apiVersion: each.apiVersion };
    return [
      { ...keeper, paths: [LAST_APPLIED_PATH] },
      { ...caller, paths: each.paths },
    ];
  });
}

function applyTo(call: Call, old: KubeObject, manifest: JsonObject, caller: Manager, layout: Layout): KubeObject {
  const live = presented(call, old);
  const managers = currentManagers(live, caller, layout);
  const [earlier, others] = partition(managers, (each) => isSameManager(each, caller));
  const wanted = [caller, ...others].flatMap(({ paths }) => paths);
  const abandoned = earlier
    .flatMap(({ paths }) => paths)
    .filter((path) => !wanted.some((other) => other.startsWith(path)));
  const object = readBody(call, mergeApplied(withoutFields(live, new Set(abandoned), layout), manifest, layout));
  const changed = new Set(changedPaths(object, old, layout).filter((path) => caller.paths.includes(path)));
  if (!call.options.force) refuseConflicts(others, changed);
  const { annotations } = object.metadata;
  if (caller.manager === 'kubectl' && annotations?.[LAST_APPLIED])
    annotations[LAST_APPLIED] = `${toGoJson(manifest)}\n`;
  // Applying the same again leaves the time of its entry, and so the whole object, as it was.
  const unchanged = earlier.find(
    ({ paths }) => changed.size === 0 && deepEqual([...paths].sort(), [...caller.paths].sort()),
  );
  const owners = [...others.map((other) => withoutPaths(other, changed)), unchanged ?? caller];
  return updateObject(call, object, old, (written) => withManagers(written, owners));
}

export function apply(call: Call, manifest: unknown): KubeObject {
  if (call.subresource === 'scale') throw new NotSimulated('server-side apply to a scale', 'use kubectl scale');
  if (!isObject(manifest)) throw new ApiError('BadRequest', 'error decoding YAML: the patch is not an object');
  if (isObject(manifest.metadata) && manifest.metadata.managedFields) {
    throw new ApiError('BadRequest', 'metadata.managedFields must be nil');
  }
  refuseUntyped(call, manifest);
  const layout = layoutOf(bodyKindOf(call), call.kind);
  const caller = callerAsManager(call, 'Apply', claimedPaths(manifest, layout));
  const old = call.subresource ? getStored(call) : findStored(call);
  if (old) return applyTo(call, old, manifest, caller, layout);
  const creation = asCreation(call, manifest);
  return createObject(creation, withManagers(readBody(creation, manifest), [caller]));
}
