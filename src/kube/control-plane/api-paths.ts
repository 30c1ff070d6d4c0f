// The paths of the API server that curl and `get --raw` can ask for.

import { NotSimulated } from '../../base/not-simulated.ts';
import type { Client } from '../api/client.ts';
import { ApiError } from '../api/errors.ts';
import type { NodeAgent } from '../api/node-agent.ts';
import type { KubeObject } from '../api/objects.ts';
import type { Target } from '../api/request.ts';
import { apiVersionOf, type ResourceType } from '../api/resource-types.ts';
import { asTyped } from '../api/schema/typed.ts';

const HEALTH = /^\/(healthz|livez|readyz)(\/(ping|etcd))?$/;
const OBJECTS =
  /^\/(?:api\/(v1)|apis\/([^/]+\/[^/]+))(?:\/namespaces\/([^/]+)(?=\/))?\/([^/]+)(?:\/([^/]+))?(?:\/(status|scale))?$/;

export function asServed(object: KubeObject): object {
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

export function versionInfo(gitVersion: string): Record<string, string> {
  const [major = '', minor = ''] = gitVersion.slice(1).split('.');
  return { major, minor, gitVersion, gitTreeState: 'clean', compiler: 'gc', platform: 'linux/amd64' };
}

function partsOf(url: string): { path: string; parameters: URLSearchParams } {
  const [path = '', query] = url.split('?');
  return { path: path.replace(/\/$/, ''), parameters: new URLSearchParams(query) };
}

/** Undefined for a path that is no health check. */
export function healthAt(url: string): string | undefined {
  const { path, parameters } = partsOf(url);
  const check = HEALTH.exec(path)?.[1];
  if (!check || !parameters.has('verbose')) return check && 'ok';
  const [early, late] = check === 'readyz' ? [['etcd-readiness', 'informer-sync'], ['shutdown']] : [[], []];
  const parts = ['ping', 'log', 'etcd', ...early, 'autoregister-completion', ...late];
  return `${parts.map((part) => `[+]${part} ok\n`).join('')}${check} check passed\n`;
}

/** The objects that a path names. Undefined for a path of another kind. */
export function targetAt(
  url: string,
  types: readonly ResourceType[],
): (Target & { type: ResourceType; name?: string }) | undefined {
  const [matched, core, grouped, namespace, plural, name, subresource] = OBJECTS.exec(partsOf(url).path) ?? [];
  if (!matched) return undefined;
  const type = types.find((each) => apiVersionOf(each) === (core ?? grouped) && each.plural === plural);
  if (!type) throw new ApiError('NotFound', 'the server could not find the requested resource');
  return { type, resource: type.key, version: type.version, namespace, name, subresource };
}

/** A kubelet's settings, which the API server fetches from it. Undefined for any other path. */
export function readKubeletPath(client: Client, agent: NodeAgent, url: string): string | undefined {
  const name = /^\/api\/v1\/nodes\/([^/]+)\/proxy\/configz$/.exec(url)?.[1];
  if (!name) return undefined;
  const address = client.get('nodes', { name }).status.addresses?.[0]?.address;
  const kubeletconfig = agent.kubeletConfig(name);
  if (kubeletconfig) return JSON.stringify({ kubeletconfig });
  const problem = `dial tcp ${address}:10250: connect: connection refused`;
  throw new ApiError('ServiceUnavailable', `error trying to reach service: ${problem}`);
}

/** What a GET of the path gives. */
export function readPath(client: Client, version: string, url: string): string {
  const { path, parameters } = partsOf(url);
  const types = client.discover();
  const health = healthAt(url);
  if (health) return health;
  if (path === '/version') return JSON.stringify(versionInfo(version), undefined, 2);
  const discovered = discoveryAt(path, types);
  if (discovered) return `${JSON.stringify(discovered)}\n`;

  const target = targetAt(url, types);
  if (!target) {
    throw new NotSimulated(
      `the API path ${path || '/'}`,
      'ask for /version, /healthz, /livez, /readyz or a path below /api or /apis',
    );
  }
  const { name, type } = target;
  if (name) return `${JSON.stringify(asServed(client.send({ verb: 'get', ...target, name })))}\n`;
  const options = {
    labelSelector: parameters.get('labelSelector') ?? undefined,
    fieldSelector: parameters.get('fieldSelector') ?? undefined,
  };
  return `${JSON.stringify(listOf(type, client.send({ verb: 'list', ...target, options })))}\n`;
}
