import { toBase64, toBase64Lines } from '../../base/base64.ts';
import type { JsonObject } from '../../base/json.ts';
import { cut } from '../../base/text.ts';
import { contentHash } from './content-hash.ts';
import { framed, KustomizeError } from './error.ts';
import type { Folder } from './folder.ts';
import { answersTo, type Item, itemOf, type Manifest, rename } from './item.ts';
import type { Generator, Kustomization } from './kustomization.ts';

type Pair = [key: string, value: string];

const BASE64_LINE = 70;

function literalPair(literal: string): Pair {
  const [key, value] = cut(literal, '=');
  if (!key || value === undefined) throw new KustomizeError(`invalid literal source ${literal}, expected key=value`);
  return [key, value.replace(/^(["'])(.*)\1$/s, '$2')];
}

function filePair(folder: Folder, source: string): Pair {
  const [first, path] = cut(source, '=');
  return path === undefined ? [first.replace(/.*\//, ''), folder.read(first)] : [first, folder.read(path)];
}

function envPairs(content: string): Pair[] {
  const lines = content.split(/\r?\n/).map((line) => line.trimStart());
  return lines
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => {
      const [key = '', value = ''] = line.split(/=(.*)/);
      return [key, value];
    });
}

function pairsOf(folder: Folder, { literals = [], files = [], envs = [], env }: Generator): Pair[] {
  const load = (what: string, sources: string[], read: (source: string) => Pair[]): Pair[] =>
    framed(`loading KV pairs: ${what} [${sources.join(' ')}]`, () => sources.flatMap(read));
  return [
    ...load('env source files:', env ? [...envs, env] : envs, (path) => envPairs(folder.read(path))),
    ...load('literal sources', literals, (literal) => [literalPair(literal)]),
    ...load('file sources:', files, (source) => [filePair(folder, source)]),
  ];
}

function wrappedBase64(value: string): string {
  const encoded = toBase64(value);
  return encoded.length < BASE64_LINE ? encoded : toBase64Lines(value, BASE64_LINE);
}

function joined(...maps: (object | undefined)[]): Record<string, string> | undefined {
  const entries = maps.flatMap((map) => Object.entries(map ?? {}));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function generate(folder: Folder, kind: string, generator: Generator, shared: Generator['options'] = {}): Item {
  const { name, namespace, options = {}, type = 'Opaque' } = generator;
  if (!name) throw new KustomizeError(`a ${kind.toLowerCase()} must have a name`);
  const pairs = pairsOf(folder, generator);
  const [repeated] = pairs.find(([key], index) => pairs.findIndex(([other]) => other === key) < index) ?? [];
  if (repeated) throw new KustomizeError(`configmap ${name} illegally repeats the key \`${repeated}\``);
  const isSecret = kind === 'Secret';
  const data = Object.fromEntries(pairs.map(([key, value]) => [key, isSecret ? wrappedBase64(value) : value]));
  const metadata = {
    name,
    namespace,
    labels: joined(shared.labels, options.labels),
    annotations: joined(shared.annotations, options.annotations),
  };
  const object: Manifest = {
    apiVersion: 'v1',
    kind,
    metadata,
    ...(isSecret ? { data, type } : { data: joined(data) }),
    ...((shared.immutable || options.immutable) && { immutable: true }),
  };
  return { ...itemOf(object), isHashed: !shared.disableNameSuffixHash && !options.disableNameSuffixHash };
}

function absorb(items: Item[], made: Item, behavior: string | undefined): void {
  const { kind, metadata, data } = made.object;
  const old = items.find((item) => answersTo(item, made.object));
  const changesOld = behavior === 'merge' || behavior === 'replace';
  const gvk = `resid.Gvk{Group:"", Version:"v1", Kind:"${kind}", isClusterScoped:false}`;
  const subject = `merging from generator: id resid.ResId{Gvk:${gvk}, Name:"${metadata.name}", Namespace:"${metadata.namespace ?? ''}"}`;
  if (!old) {
    if (changesOld) throw new KustomizeError(`${subject} does not exist; cannot merge or replace`);
    items.push(made);
    return;
  }
  if (!changesOld) throw new KustomizeError(`${subject} exists; behavior must be merge or replace`);
  const { labels, annotations } = old.object.metadata;
  old.isHashed &&= made.isHashed;
  old.object = {
    ...made.object,
    metadata: {
      ...old.object.metadata,
      labels: joined(labels, metadata.labels),
      annotations: joined(annotations, metadata.annotations),
    },
    data: behavior === 'merge' ? joined(old.object.data as JsonObject, data as JsonObject) : data,
  };
}

export function runGenerators(items: Item[], folder: Folder, kustomization: Kustomization): void {
  const { configMapGenerator = [], secretGenerator = [], generatorOptions } = kustomization;
  for (const [kind, generators] of Object.entries({ ConfigMap: configMapGenerator, Secret: secretGenerator })) {
    for (const generator of generators)
      absorb(items, generate(folder, kind, generator, generatorOptions), generator.behavior);
  }
}

export function addHashes(items: readonly Item[]): void {
  for (const item of items.filter(({ isHashed }) => isHashed)) {
    const { kind, type, data = '', binaryData, stringData, metadata } = item.object;
    const hash = contentHash({ kind, name: '', type, data, binaryData, stringData });
    rename(item, { name: `${metadata.name}-${hash}` });
  }
}
