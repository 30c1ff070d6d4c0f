import { goQuote, jsonTypeOf, toGoJson } from '../../base/go-format.ts';
import { clone, deepEqual, isObject } from '../../base/json.ts';
import { parseYaml, YamlError } from '../../base/yaml/read.ts';
import { toYaml } from '../../base/yaml/write.ts';
import { jsonPatch } from '../../kube/api/patch/json-patch.ts';
import { PatchError } from '../../kube/api/patch/patch-error.ts';
import { shapeOfKind } from '../../kube/api/schema/shapes.ts';
import { framed, KustomizeError } from './error.ts';
import { objectsAt } from './fields.ts';
import type { Folder } from './folder.ts';
import { answersTo, type Item, idText, isSelected, type Manifest, parseManifests, selectorText } from './item.ts';
import { type Patch, readYaml, type Selector } from './kustomization.ts';
import { mergeMaps } from './merge.ts';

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
  replaceObject(item, () => mergeMaps(item.object, aimed, shape));
}

function parsePatch(content: string, source: string): Parsed {
  try {
    // What starts with a bracket is read as strict JSON.
    const first: unknown = content.startsWith('[') ? JSON.parse(content) : parseYaml(content);
    if (Array.isArray(first)) return { form: 'json', operations: first };
    const manifests = parseManifests(content);
    // An empty file counts as a JSON patch without operations.
    return manifests.length > 0 ? { form: 'strategic', manifests } : { form: 'json', operations: [] };
  } catch (error) {
    if (![SyntaxError, YamlError, KustomizeError].some((kind) => error instanceof kind)) throw error;
    throw new KustomizeError(`unable to parse SM or JSON patch from ${source}`);
  }
}

function loadPatch(folder: Folder, entry: Patch, source: string): Parsed {
  const { path, patch = '' } = entry;
  if (path && patch) throw new KustomizeError(`patch and path can't be set at the same time\n${toYaml(entry)}`);
  if (!path && !patch) throw new KustomizeError(`must specify one of patch and path in\n${toYaml(entry)}`);
  if (!path) return parsePatch(patch.trim(), source);
  const content = framed(`failed to get the patch file from path(${path})`, () => folder.read(path));
  return parsePatch(content, source);
}

function onlyTarget(items: readonly Item[], patch: Manifest, lead: (id: string) => string): Item {
  const [target, another] = items.filter((item) => answersTo(item, patch));
  if (target && !another) return target;
  const id = idText(patch);
  const matches = `${target ? 'multiple' : 'no'} matches for Id ${id}`;
  throw new KustomizeError(`${lead(id)}${matches}; failed to find unique target for patch ${id}`);
}

/** Runs the step in which a built-in transformer reads its entry of the kustomization. */
function configuring<T>(transformer: string, config: object, step: () => T): T {
  const lead = `trouble configuring builtin ${transformer} with config: \`\n${toYaml(config)}\``;
  return framed(lead, step);
}

function applyOperations(targets: readonly Item[], operations: readonly unknown[]): void {
  for (const item of targets) replaceObject(item, () => withOperations(item.object, operations));
}

function targetsOf(items: readonly Item[], target: Selector): Item[] {
  return framed(`unable to find patch target "${selectorText(target)}" in \`resources\``, () =>
    items.filter((item) => isSelected(item, target)),
  );
}

/** Each entry of `patchesStrategicMerge` is a patch, or the path of one. */
export function applyMergePatches(items: Item[], folder: Folder, paths: readonly string[]): void {
  const manifests = configuring('PatchStrategicMergeTransformer', { paths }, () =>
    paths.flatMap((entry) => parseManifests(entry.includes(':') ? entry : folder.read(entry))),
  );
  for (const manifest of manifests) {
    const target = onlyTarget(items, manifest, () => '');
    mergeInto(items, target, manifest);
  }
}

/** An entry of `patchesJson6902`, which takes only operations, and only for a target with a name. */
export function applyJsonPatch(items: Item[], folder: Folder, { path, patch = '', target = {} }: Patch): void {
  const operations = configuring('PatchJson6902Transformer', { path, jsonOp: patch || undefined, target }, () => {
    if (!target.name) throw new KustomizeError('must specify the target name');
    if (!path && !patch) throw new KustomizeError('empty file path and empty jsonOp');
    const data = readYaml(path ? folder.read(path) : patch);
    if (Array.isArray(data)) return data;
    throw new KustomizeError(
      `decoding ${toGoJson(data)}: json: cannot unmarshal ${jsonTypeOf(data)} into Go value of type jsonpatch.Patch`,
    );
  });
  applyOperations(targetsOf(items, target), operations);
}

export function applyPatch(items: Item[], folder: Folder, entry: Patch): void {
  const { path, patch = '', target, options } = entry;
  const source = path ? `[path: ${goQuote(path)}]` : `[patch: ${goQuote(patch.trim())}]`;
  const parsed = configuring('PatchTransformer', entry, () => loadPatch(folder, entry, source));
  const selected = target && targetsOf(items, target);
  if (parsed.form === 'json') {
    if (!selected) throw new KustomizeError(`must specify a target for JSON patch ${source}`);
    applyOperations(selected, parsed.operations);
    return;
  }
  if (selected && parsed.manifests.length > 1) {
    throw new KustomizeError(
      `Multiple Strategic-Merge Patches in one \`patches\` entry is not allowed to set \`patches.target\` field: ${source}`,
    );
  }
  for (const manifest of parsed.manifests) {
    const targets = selected ?? [
      onlyTarget(items, manifest, (id) => `no resource matches strategic merge patch "${id}": `),
    ];
    for (const item of targets) mergeInto(items, item, manifest, options);
  }
}
