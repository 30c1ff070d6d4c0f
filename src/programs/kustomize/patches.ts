import { goQuote } from '../../base/go-format.ts';
import { clone, getKey, isObject } from '../../base/json.ts';
import { parseYaml, YamlError } from '../../base/yaml/read.ts';
import { toYaml } from '../../base/yaml/write.ts';
import { jsonPatch } from '../../kube/api/patch/json-patch.ts';
import { PatchError } from '../../kube/api/patch/patch-error.ts';
import { strategicPatch } from '../../kube/api/patch/strategic-patch.ts';
import { fieldOf, itemShapeOf, type Shape, shapeOfKind, shapeUnder } from '../../kube/api/schema/shapes.ts';
import { framed, KustomizeError } from './error.ts';
import type { Folder } from './folder.ts';
import { answersTo, type Item, idText, isSelected, type Manifest, parseManifests } from './item.ts';
import type { Patch } from './kustomization.ts';

type Parsed = { form: 'json'; operations: unknown[] } | { form: 'strategic'; manifests: Manifest[] };

/** Unlike the API server, Kustomize moves the items that a patch names to the front of their list. */
function putPatchedFirst(merged: unknown, patch: unknown, shape: Shape | undefined): void {
  if (!isObject(merged) || !isObject(patch)) return;
  for (const [key, changes] of Object.entries(patch)) {
    const value = getKey(merged, key);
    const mergeKey = fieldOf(shape, key)?.mergeKey;
    if (!mergeKey || !Array.isArray(value) || !Array.isArray(changes)) {
      putPatchedFirst(value, changes, shapeUnder(shape, key));
      continue;
    }
    const placeOf = (item: unknown): number => {
      const place = changes.findIndex(
        (change) => isObject(change) && isObject(item) && change[mergeKey] === item[mergeKey],
      );
      return place < 0 ? changes.length : place;
    };
    value.sort((a, b) => placeOf(a) - placeOf(b));
    for (const item of value) putPatchedFirst(item, changes[placeOf(item)], itemShapeOf(shapeUnder(shape, key)));
  }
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
    ...patch,
    apiVersion,
    kind: allowKindChange ? patch.kind : kind,
    metadata: { ...patch.metadata, ...identity },
  };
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

function onlyTarget(items: readonly Item[], patch: Manifest): Item {
  const [target, another] = items.filter((item) => answersTo(item, patch));
  if (target && !another) return target;
  const id = idText(patch);
  const matches = `${target ? 'multiple' : 'no'} matches for Id ${id}`;
  throw new KustomizeError(
    `no resource matches strategic merge patch "${id}": ${matches}; failed to find unique target for patch ${id}`,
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
    for (const item of selected) replaceObject(item, () => jsonPatch(item.object, parsed.operations));
    return;
  }
  for (const manifest of parsed.manifests) {
    for (const item of selected ?? [onlyTarget(items, manifest)]) mergeInto(items, item, manifest, options);
  }
}
