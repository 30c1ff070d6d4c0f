import { goQuote, joinErrors } from '../../../base/go-format.ts';
import { isObject } from '../../../base/json.ts';
import type { Client } from '../../../kube/api/client.ts';
import { isApiError } from '../../../kube/api/errors.ts';
import { type KubeObject, keyOf } from '../../../kube/api/objects.ts';
import { apiVersionOf } from '../../../kube/api/resource-types.ts';
import { decode, problemMessage } from '../../../kube/api/schema/decode.ts';
import { shapeNamed } from '../../../kube/api/schema/shapes.ts';
import { type Resource, targetOf } from '../../kubectl/resources/resource.ts';
import { readYaml } from '../chart/values.ts';
import { framed, HelmError } from '../error.ts';
import { splitDocuments } from '../render/documents.ts';
import type { Release } from './release.ts';

type Owner = Pick<Release, 'name' | 'namespace'>;

function resourceOf(client: Client, document: unknown, defaultNamespace: string): Resource {
  const unset = ['apiVersion', 'kind']
    .filter((key) => !isObject(document) || !document[key])
    .map((key) => `${key} not set`);
  if (unset.length > 0) throw new HelmError(`error validating "": error validating data: ${joinErrors(unset)}`);
  const object = { metadata: {}, ...(document as Partial<KubeObject>) } as KubeObject;
  const { problem } = decode({ metadata: object.metadata }, shapeNamed('core/v1.ConfigMap'));
  if (problem) throw new HelmError(`unable to decode "": ${problemMessage(problem)}`);
  const { name = '', namespace = '' } = object.metadata ?? {};
  const type = client.discover().find((each) => apiVersionOf(each) === object.apiVersion && each.kind === object.kind);
  if (type)
    return { type, name, namespace: type.namespaced ? namespace || defaultNamespace : undefined, source: '', object };
  const subject = `name: ${goQuote(name)} namespace: ${goQuote(namespace)}`;
  throw new HelmError(
    `resource mapping not found for ${subject} from "": no matches for kind "${object.kind}" in version "${object.apiVersion}"\nensure CRDs are installed first`,
  );
}

export function resourcesOf(client: Client, manifest: string, namespace: string): Resource[] {
  const documents = splitDocuments(manifest).map(readYaml);
  const resources: Resource[] = [];
  const problems: string[] = [];
  for (const document of documents.filter((each) => each !== null)) {
    try {
      resources.push(resourceOf(client, document, namespace));
    } catch (error) {
      if (!(error instanceof HelmError)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length > 0) throw new HelmError(joinErrors(problems));
  return resources;
}

const isSame = (a: Resource, b: Resource): boolean => a.type.key === b.type.key && keyOf(a) === keyOf(b);

export const without = (resources: readonly Resource[], others: readonly Resource[]): Resource[] =>
  resources.filter((resource) => !others.some((other) => isSame(resource, other)));

export const liveObject = (client: Client, resource: Resource): KubeObject | undefined =>
  client.find(resource.type.key, resource);

export const isKept = (object: KubeObject | undefined): boolean =>
  object?.metadata.annotations?.['helm.sh/resource-policy'] === 'keep';

function marksOf({ name, namespace }: Owner): Record<'labels' | 'annotations', Record<string, string>> {
  return {
    labels: { 'app.kubernetes.io/managed-by': 'Helm' },
    annotations: { 'meta.helm.sh/release-name': name, 'meta.helm.sh/release-namespace': namespace },
  };
}

export function marked(resource: Resource, owner: Owner): Resource {
  const { labels, annotations } = marksOf(owner);
  const { metadata } = resource.object;
  const marks = { labels: { ...metadata.labels, ...labels }, annotations: { ...metadata.annotations, ...annotations } };
  return { ...resource, object: { ...resource.object, metadata: { ...metadata, ...marks } } };
}

/** Helm takes over an object that exists only where it already bears the release's marks. */
export function refuseForeign(client: Client, resource: Resource, owner: Owner): void {
  const subject = `${resource.type.kind} "${resource.name}" in namespace "${resource.namespace ?? ''}"`;
  const live = framed(`could not get information about the resource ${subject}`, () => {
    if (!resource.name) throw new HelmError('resource name may not be empty');
    return liveObject(client, resource);
  });
  if (!live) return;
  const problems = (['labels', 'annotations'] as const).flatMap((part) =>
    Object.entries(marksOf(owner)[part]).flatMap(([key, wanted]) => {
      const found = live.metadata[part]?.[key];
      if (found === wanted) return [];
      const why =
        found === undefined
          ? `missing key "${key}": must be set to "${wanted}"`
          : `key "${key}" must equal "${wanted}": current value is "${found}"`;
      return `${part.slice(0, -1)} validation error: ${why}`;
    }),
  );
  if (problems.length === 0) return;
  throw new HelmError(
    `${subject} exists and cannot be imported into the current release: invalid ownership metadata; ${problems.join('; ')}`,
  );
}

export function applyObject(client: Client, resource: Resource, force = false): void {
  const { type, namespace = '', name, object: body } = resource;
  try {
    client.send({
      verb: 'patch',
      ...targetOf(resource),
      patchType: 'apply',
      body,
      options: { fieldManager: 'helm', force },
    });
  } catch (error) {
    if (!isApiError(error)) throw error;
    const doing =
      error.reason === 'Conflict' ? 'conflict occurred while applying object' : 'server-side apply failed for object';
    throw new HelmError(
      `${doing} ${namespace}/${name} ${type.group}/${type.version}, Kind=${type.kind}: ${error.message}`,
    );
  }
}

export function deleteObject(client: Client, resource: Resource): void {
  if (liveObject(client, resource)) client.delete(resource.type.key, resource, { propagationPolicy: 'Background' });
}
