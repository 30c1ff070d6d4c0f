import { NotSimulated } from '../../base/not-simulated.ts';
import { toYaml } from '../../base/yaml/write.ts';
import { framed, KustomizeError } from './error.ts';
import { Folder, type Surroundings } from './folder.ts';
import { addHashes, runGenerators } from './generators.ts';
import { answersTo, type Item, idText, itemOf, type Manifest, parseManifests } from './item.ts';
import { deprecationsOf, type Kustomization, parseKustomization } from './kustomization.ts';
import { addAffixes, addAnnotations, addLabels, isLocalConfig, moveToNamespace, quoteAnnotations } from './metadata.ts';
import { inOutputOrder } from './order.ts';
import { applyJsonPatch, applyMergePatches, applyPatch } from './patches.ts';
import { followRenames } from './references.ts';
import { repeatedKeysIn } from './repeated-keys.ts';
import { applyReplacement } from './replacements.ts';
import { changeImages, setReplicas } from './workloads.ts';

function refuseRemote(path: string): void {
  if (/^(https?:\/\/|git@|ssh:\/\/|github\.com\/)/.test(path))
    throw new NotSimulated('a kustomization from a URL', 'use a folder');
}

function load(folder: Folder): Kustomization {
  const kustomization = parseKustomization(folder.readKustomization(), folder.path);
  for (const line of deprecationsOf(kustomization)) folder.surroundings.warn(line);
  return kustomization;
}

function addAll(items: Item[], added: readonly Item[]): void {
  for (const item of added) {
    if (items.some((other) => answersTo(other, item.object, [other.object.metadata]))) {
      throw new KustomizeError(`may not add resource with an already registered id: ${idText(item.object)}`);
    }
    items.push(item);
  }
}

function itemsIn(folder: Folder, path: string): Item[] {
  const content = folder.read(path);
  const objects = parseManifests(content, path);
  const repeatedKeys = repeatedKeysIn(content);
  return objects.map((object) => ({ ...itemOf(object), repeatedKeys }));
}

function addFile(items: Item[], folder: Folder, path: string): void {
  const added = framed(`accumulating resources from '${path}'`, () => itemsIn(folder, path));
  framed(`merging resources from '${path}'`, () => addAll(items, added));
}

function addBase(items: Item[], base: Folder): void {
  const kustomization = framed(`couldn't make target for path '${base.path}'`, () => load(base));
  if (kustomization.kind === 'Component')
    throw new KustomizeError(`expected kind != 'Component' for path '${base.path}'`);
  const built = framed(`recursed accumulation of path '${base.path}'`, () => accumulate([], base, kustomization));
  framed(`recursed merging from path '${base.path}'`, () => addAll(items, built));
}

/** A resource is tried as a file, then as a folder, and a failure tells of both tries. */
function addResource(items: Item[], folder: Folder, path: string): void {
  refuseRemote(path);
  try {
    addFile(items, folder, path);
  } catch (error) {
    if (!(error instanceof KustomizeError) || error.message.includes('MalformedYAMLError')) throw error;
    framed(`accumulation err='${error.message}'`, () => addBase(items, folder.child(path)));
  }
}

function applyComponent(items: Item[], component: Folder): void {
  const kustomization = load(component);
  if (kustomization.kind !== 'Component') {
    throw new KustomizeError(
      `accumulateDirectory: "expected kind 'Component' for path '${component.path}' but got '${kustomization.kind}'"`,
    );
  }
  accumulate(items, component, kustomization);
}

/** In Kustomize's own order, whatever the order of the file. */
function transform(items: Item[], folder: Folder, kustomization: Kustomization): void {
  const { patchesStrategicMerge = [], patches = [], patchesJson6902 = [], replacements = [] } = kustomization;
  const {
    namespace,
    namePrefix = '',
    nameSuffix = '',
    labels = [],
    commonLabels,
    commonAnnotations = {},
  } = kustomization;
  const { replicas = [], images = [] } = kustomization;
  applyMergePatches(items, folder, patchesStrategicMerge);
  for (const patch of patches) applyPatch(items, folder, patch);
  for (const item of items) {
    if (namespace) moveToNamespace(item, namespace);
    if (namePrefix || nameSuffix) addAffixes(item, namePrefix, nameSuffix);
    for (const label of labels) addLabels(item, label);
    if (commonLabels) addLabels(item, { pairs: commonLabels, includeSelectors: true });
    addAnnotations(item.object, commonAnnotations);
  }
  for (const patch of patchesJson6902) applyJsonPatch(items, folder, patch);
  for (const { name = '', count = 0 } of replicas) setReplicas(items, name, count);
  for (const change of images) for (const { object } of items) changeImages(object, change);
  for (const replacement of replacements) applyReplacement(items, folder, replacement);
}

function accumulate(items: Item[], folder: Folder, kustomization: Kustomization): Item[] {
  const { resources = [], bases = [], components = [] } = kustomization;
  for (const path of [...resources, ...bases]) {
    framed('accumulating resources', () => addResource(items, folder, path));
  }
  runGenerators(items, folder, kustomization);
  for (const path of components) {
    framed('accumulating components', () => applyComponent(items, folder.child(path)));
  }
  transform(items, folder, kustomization);
  return items;
}

function finished({ object, repeatedKeys = [] }: Item): Manifest {
  if (repeatedKeys.length > 0)
    throw new KustomizeError(['map[string]interface {}(nil): yaml: unmarshal errors:', ...repeatedKeys].join('\n  '));
  quoteAnnotations(object);
  return object;
}

/** The manifest that a folder's kustomization gives. Throws a KustomizeError. */
export function buildKustomization(surroundings: Surroundings, path: string): string {
  refuseRemote(path);
  const folder = new Folder(surroundings, path);
  const kustomization = load(folder);
  const items = accumulate([], folder, kustomization);
  addHashes(items);
  followRenames(items);
  const objects = items.map(finished).filter((object) => !isLocalConfig(object));
  return (kustomization.sortOptions?.order === 'fifo' ? objects : inOutputOrder(objects)).map(toYaml).join('---\n');
}
