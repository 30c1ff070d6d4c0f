import { isObject, type JsonObject } from '../../base/json.ts';
import { matchesRequirements, parseSelector } from '../../base/labels.ts';
import { Regex } from '../../base/regex.ts';
import { messageOf } from '../../base/text.ts';
import { parseYamlDocuments, YamlError } from '../../base/yaml/read.ts';
import { readModernScalar } from '../../base/yaml/scalars.ts';
import { BUILT_IN_TYPES, parseApiVersion, typeOfKind } from '../../kube/api/resource-types.ts';
import { KustomizeError } from './error.ts';
import type { Selector } from './kustomization.ts';

export interface Identity {
  name: string;
  namespace?: string | undefined;
}

export type Manifest = JsonObject & {
  apiVersion?: string;
  kind: string;
  metadata: Identity & { labels?: Record<string, string>; annotations?: Record<string, string> };
};

/** An object on its way through a build. */
export interface Item {
  object: Manifest;
  /** What it was called before, by which patches and references still find it. */
  earlier: Identity[];
  /** The prefixes and suffixes that it has been given. */
  affixes: string[];
  /** Generated, so its name will end in a digest of its content. */
  isHashed?: boolean;
  /** The keys that its file has twice, which come to light only when it is written out. */
  repeatedKeys?: string[];
}

export const itemOf = (object: Manifest): Item => ({ object, earlier: [], affixes: [] });

export const groupVersionOf = ({ apiVersion = '' }: Manifest): { group: string; version: string } =>
  parseApiVersion(apiVersion);

export function isClusterScoped({ apiVersion = '', kind }: Manifest): boolean {
  return typeOfKind(BUILT_IN_TYPES, { apiVersion, kind })?.namespaced === false;
}

export const identitiesOf = ({ object, earlier }: Item): Identity[] => [object.metadata, ...earlier];

export const inSameNamespace = (a: Identity, b: Identity): boolean =>
  (a.namespace || 'default') === (b.namespace || 'default');

export function rename(item: Item, change: Partial<Identity>): void {
  const { name, namespace } = item.object.metadata;
  item.earlier.push({ name, namespace });
  Object.assign(item.object.metadata, change);
}

/** Such as `Deployment.v1.apps/web.[noNs]`. */
export function idText(object: Manifest): string {
  const { group, version } = groupVersionOf(object);
  const { name, namespace } = object.metadata;
  return `${object.kind}.${version || '[noVer]'}.${group || '[noGrp]'}/${name}.${namespace || '[noNs]'}`;
}

/** Whether the item has, or once had, the type, name and namespace of an object. */
export function answersTo(item: Item, wanted: Manifest, identities = identitiesOf(item)): boolean {
  if (item.object.kind !== wanted.kind || item.object.apiVersion !== wanted.apiVersion) return false;
  return identities.some(
    (identity) =>
      identity.name === wanted.metadata.name && (isClusterScoped(wanted) || inSameNamespace(identity, wanted.metadata)),
  );
}

function fits(pattern: string | undefined, value = ''): boolean {
  try {
    return !pattern || new Regex(`^(?:${pattern})$`).test(value);
  } catch {
    throw new KustomizeError(`error parsing regexp: \`${pattern}\``);
  }
}

function hasPairs(selector: string | undefined, pairs: Record<string, string> | undefined): boolean {
  try {
    return matchesRequirements(parseSelector(selector ?? ''), pairs);
  } catch (error) {
    throw new KustomizeError(messageOf(error));
  }
}

/** The part of a selector that names a type and an object, such as `Deployment.[noVer].[noGrp]/web.[noNs]`. */
export function selectorId(selector: Selector): string {
  const {
    kind = '[noKind]',
    version = '[noVer]',
    group = '[noGrp]',
    name = '[noName]',
    namespace = '[noNs]',
  } = selector;
  return `${kind}.${version}.${group}/${name}.${namespace}`;
}

export const selectorText = (selector: Selector): string =>
  `${selectorId(selector)}:a=${selector.annotationSelector ?? ''}:l=${selector.labelSelector ?? ''}`;

export function isSelected(item: Item, selector: Selector): boolean {
  const { kind, metadata } = item.object;
  const { group, version } = groupVersionOf(item.object);
  return (
    fits(selector.group, group) &&
    fits(selector.version, version) &&
    fits(selector.kind, kind) &&
    identitiesOf(item).some(({ name }) => fits(selector.name, name)) &&
    identitiesOf(item).some(({ namespace }) => fits(selector.namespace, namespace || 'default')) &&
    hasPairs(selector.labelSelector, metadata.labels) &&
    hasPairs(selector.annotationSelector, metadata.annotations)
  );
}

function manifestsIn(document: unknown): Manifest[] {
  if (!isObject(document) || typeof document.kind !== 'string') throw new KustomizeError('missing Resource metadata');
  if (document.kind.endsWith('List')) return Array.isArray(document.items) ? document.items.flatMap(manifestsIn) : [];
  if (!isObject(document.metadata) || !document.metadata.name) {
    throw new KustomizeError(
      `missing metadata.name in object {{${document.apiVersion ?? ''} ${document.kind}} {{ } map[] map[]}}`,
    );
  }
  return [document as Manifest];
}

export function parseManifests(content: string, path?: string): Manifest[] {
  try {
    return parseYamlDocuments(content, readModernScalar).flatMap(manifestsIn);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new KustomizeError(`MalformedYAMLError: ${error.message}${path ? ` in File: ${path}` : ''}`);
  }
}
