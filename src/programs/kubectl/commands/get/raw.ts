// The paths of the API server that `get --raw` can ask for.
import { NotSimulated } from '../../../../base/not-simulated.ts';
import { ApiError } from '../../../../kube/api/errors.ts';
import type { KubeObject } from '../../../../kube/api/objects.ts';
import { apiVersionOf, type ResourceType } from '../../../../kube/api/resource-types.ts';
import { asTyped } from '../../../../kube/api/schema/typed.ts';
import type { Session } from '../../session.ts';
import { serverVersionInfo } from '../version.ts';

const HEALTH = /^\/(healthz|livez|readyz)(\/(ping|etcd))?$/;
const OBJECTS =
  /^\/(?:api\/(v1)|apis\/([^/]+\/[^/]+))(?:\/namespaces\/([^/]+)(?=\/))?\/([^/]+)(?:\/([^/]+))?(?:\/(status|scale))?$/;

function asServed(object: KubeObject): object {
  const { kind, apiVersion, ...rest } = asTyped(object);
  return { kind, apiVersion, ...rest };
}

function listOf(type: ResourceType, objects: readonly KubeObject[]): object {
  const items = objects.map((object) => ({ ...asTyped(object), kind: undefined, apiVersion: undefined }));
  const resourceVersion = objects.reduce(
    (newest, { metadata }) => Math.max(newest, Number(metadata.resourceVersion ?? 0)),
    0,
  );
  return {
    kind: `${type.kind}List`,
    apiVersion: apiVersionOf(type),
    metadata: { resourceVersion: String(resourceVersion) },
    items,
  };
}

function groupsOf(types: readonly ResourceType[]): object[] {
  const versionOf = (type: ResourceType): object => ({ groupVersion: apiVersionOf(type), version: type.version });
  return [...new Set(types.flatMap(({ group }) => group || []))].map((name) => {
    const members = types.filter(({ group }) => group === name);
    const versions = [...new Map(members.map((type) => [type.version, versionOf(type)])).values()];
    return { name, versions, preferredVersion: versions[0] };
  });
}

/** What the server says of its own groups, versions and resources. */
function discoveryAt(path: string, types: readonly ResourceType[]): object | undefined {
  if (path === '/api') return { kind: 'APIVersions', versions: ['v1'] };
  if (path === '/apis') return { kind: 'APIGroupList', apiVersion: 'v1', groups: groupsOf(types) };
  const groupVersion = path.replace(/^\/apis?\//, '');
  const resources = types
    .filter((type) => apiVersionOf(type) === groupVersion)
    .map(({ plural, singular, namespaced, kind, verbs, shortNames, categories }) => ({
      name: plural,
      singularName: singular,
      namespaced,
      kind,
      verbs,
      ...(shortNames.length > 0 && { shortNames }),
      ...(categories.length > 0 && { categories }),
    }));
  return resources.length > 0 ? { kind: 'APIResourceList', apiVersion: 'v1', groupVersion, resources } : undefined;
}

export function getRaw({ client, types, context }: Session, url: string): string {
  const [path = '', query] = url.replace(/\/$/, '').split('?');
  const parameters = new URLSearchParams(query);
  const health = HEALTH.exec(path);
  if (health)
    return parameters.has('verbose') ? `[+]ping ok\n[+]log ok\n[+]etcd ok\n${health[1]} check passed\n` : 'ok';
  if (path === '/version') return JSON.stringify(serverVersionInfo(context), undefined, 2);
  const discovered = discoveryAt(path, types);
  if (discovered) return `${JSON.stringify(discovered)}\n`;

  const [matched, core, grouped, namespace, plural, name, subresource] = OBJECTS.exec(path) ?? [];
  if (!matched)
    throw new NotSimulated(
      `get --raw ${path}`,
      'ask for /version, /healthz, /livez, /readyz or a path below /api or /apis',
    );
  const type = types.find((each) => apiVersionOf(each) === (core ?? grouped) && each.plural === plural);
  if (!type) throw new ApiError('NotFound', 'the server could not find the requested resource');
  const target = { resource: type.key, version: type.version, namespace, subresource };
  if (name) return `${JSON.stringify(asServed(client.send({ verb: 'get', ...target, name })))}\n`;
  const options = {
    labelSelector: parameters.get('labelSelector') ?? undefined,
    fieldSelector: parameters.get('fieldSelector') ?? undefined,
  };
  return `${JSON.stringify(listOf(type, client.send({ verb: 'list', ...target, options })))}\n`;
}
