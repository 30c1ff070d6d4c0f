import { goQuote } from '../../base/go-format.ts';
import { clone, deepEqual, isObject } from '../../base/json.ts';
import { parseYaml, YamlError } from '../../base/yaml/read.ts';
import { toYaml } from '../../base/yaml/write.ts';
import { jsonPatch } from '../../kube/api/patch/json-patch.ts';
import { PatchError } from '../../kube/api/patch/patch-error.ts';
import { strategicPatch } from '../../kube/api/patch/strategic-patch.ts';
import { shapeOfKind } from '../../kube/api/schema/shapes.ts';
import { framed, KustomizeError } from './error.ts';
import { objectsAt } from './fields.ts';
import type { Folder } from './folder.ts';
import { answersTo, type Item, idText, isSelected, type Manifest, parseManifests } from './item.ts';
import { dropHalfMatchedPorts, putPatchedFirst } from './keyed-lists.ts';
import type { Patch } from './kustomization.ts';

type Parsed = { form: 'json'; operations: unknown[] } | { form: 'strategic'; manifests: Manifest[] };

/** While Kustomize builds, every object has annotations of its own, so a patch may add to them. */
function withOperations(object: Manifest, operations: readonly unknown[]): unknown {
  const patched = jsonPatch({ ...object, metadata: { annotations: {}, ...object.metadata } }, operations);
  for (const metadata of objectsAt(patched, 'metadata'))
    if (deepEqual(metadata.annotations, {})) delete metadata.annotations;
  return patched;
}

function replaceObject(item: Item, patched: () => unknown): void {
  const { name, namespace } = item.object.metadata;
  try {
    const object = patched();
    if (!isObject(object) || !isObject(object.metadata)) throw new KustomizeError('missing Resource metadata');
    item.object = clone(object as Manifest);
    item.earlier.push({ name, namespace });
  } catch (error) {
    throw error instanceof PatchError ? new KustomizeError(error.message) : error;
  }
}

function mergeInto(
  items: Item[],
  item: Item,
  patch: Manifest,
  { allowNameChange, allowKindChange }: Patch['options'] = {},
): void {
  if (patch.$patch === 'delete') {
    items.splice(items.indexOf(item), 1);
    return;
  }
  const { apiVersion = '', kind, metadata } = item.object;
  const shape = shapeOfKind({ apiVersion, kind });
  const identity = { namespace: metadata.namespace, name: allowNameChange ? patch.metadata.name : metadata.name };
  const aimed = {
    ...clone(patch),
    apiVersion,
    kind: allowKindChange ? patch.kind : kind,
    metadata: { ...patch.metadata, ...identity },
  };
  dropHalfMatchedPorts(item.object, aimed, shape);
  replaceObject(item, () => {
    const merged = clone(strategicPatch(item.object, aimed, shape));
    putPatchedFirst(merged, aimed, shape);
    return merged;
  });
}

function parsePatch(content: string, source: string): Parsed {
  try {
    // What starts with a bracket is read as strict JSON.
    const first: unknown = content.startsWith('[') ? JSON.parse(content) : parseYaml(content);
    return Array.isArray(first)
      ? { form: 'json', operations: first }
      : { form: 'strategic', manifests: parseManifests(content) };
  } catch (error) {
    if (![SyntaxError, YamlError, KustomizeError].some((kind) => error instanceof kind)) throw error;
    throw new KustomizeError(`unable to parse SM or JSON patch from ${source}`);
  }
}

function loadPatch(folder: Folder, { path, patch = '' }: Patch, source: string): Parsed {
  if (Boolean(path) === Boolean(patch)) {
    throw new KustomizeError(
      path ? "patch and path can't be set at the same time" : 'must specify one of patch and path',
    );
  }
  if (!path) return parsePatch(patch.trim(), source);
  return parsePatch(
    framed(
      (message) => `failed to get the patch file from path(${path}): ${message}`,
      () => folder.read(path),
    ),
    source,
  );
}

function onlyTarget(items: readonly Item[], patch: Manifest, lead: (id: string) => string): Item {
  const [target, another] = items.filter((item) => answersTo(item, patch));
  if (target && !another) return target;
  const id = idText(patch);
  const matches = `${target ? 'multiple' : 'no'} matches for Id ${id}`;
  throw new KustomizeError(`${lead(id)}${matches}; failed to find unique target for patch ${id}`);
}

/** Each entry of `patchesStrategicMerge` is a patch, or the path of one. */
export function applyMergePatches(items: Item[], folder: Folder, paths: readonly string[]): void {
  const frame = (message: string): string =>
    `trouble configuring builtin PatchStrategicMergeTransformer with config: \`\n${toYaml({ paths })}\`: ${message}`;
  const manifests = framed(frame, () =>
    paths.flatMap((entry) => parseManifests(entry.includes(':') ? entry : folder.read(entry))),
  );
  for (const manifest of manifests)
    mergeInto(
      items,
      onlyTarget(items, manifest, () => ''),
      manifest,
    );
}

export function applyPatch(items: Item[], folder: Folder, entry: Patch): void {
  const { path, patch = '', target, options } = entry;
  const source = path ? `[path: ${goQuote(path)}]` : `[patch: ${goQuote(patch.trim())}]`;
  const frame = (message: string): string =>
    `trouble configuring builtin PatchTransformer with config: \`\n${toYaml(entry)}\`: ${message}`;
  const parsed = framed(frame, () => loadPatch(folder, entry, source));
  const selected = target && items.filter((item) => isSelected(item, target));
  if (parsed.form === 'json') {
    if (!selected) throw new KustomizeError(`must specify a target for JSON patch ${source}`);
    for (const item of selected) replaceObject(item, () => withOperations(item.object, parsed.operations));
    return;
  }
  for (const manifest of parsed.manifests) {
    for (const item of selected ?? [
      onlyTarget(items, manifest, (id) => `no resource matches strategic merge patch "${id}": `),
    ])
      mergeInto(items, item, manifest, options);
  }
}
