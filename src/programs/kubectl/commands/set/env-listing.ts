// What `set env --list` prints.

import { fromBase64 } from '../../../../base/base64.ts';
import { getKey } from '../../../../base/json.ts';
import { milliOf } from '../../../../base/quantity.ts';
import type { Container, EnvVar, EnvVarSource } from '../../../../kube/api/generated/types.ts';
import { attempt, KubectlError } from '../../errors.ts';
import type { Resource } from '../../resources/resource.ts';
import type { Session } from '../../session.ts';

function describeSource({ configMapKeyRef, secretKeyRef, fieldRef, resourceFieldRef }: EnvVarSource): string {
  if (configMapKeyRef) return `configmap ${configMapKeyRef.name}, key ${configMapKeyRef.key}`;
  if (secretKeyRef) return `secret ${secretKeyRef.name}, key ${secretKeyRef.key}`;
  if (fieldRef) return `field path ${fieldRef.fieldPath}`;
  if (!resourceFieldRef) return 'invalid valueFrom';
  const { resource, containerName } = resourceFieldRef;
  return `resource field ${containerName ? `${containerName}/` : ''}${resource}`;
}

function storedValue({ client }: Session, { namespace }: Resource, source: EnvVarSource): string {
  const { name = '', key = '' } = source.secretKeyRef ?? source.configMapKeyRef ?? {};
  const value = getKey(client.get(source.secretKeyRef ? 'secrets' : 'configmaps', { namespace, name }).data, key);
  if (value === undefined)
    throw new KubectlError(`key ${key} not found in ${source.secretKeyRef ? 'secret' : 'config map'} ${name}`);
  return source.secretKeyRef ? fromBase64(value) : value;
}

/** kubectl reads a field from the workload itself, not from one of its Pods. */
function fieldValue({ object: { metadata } }: Resource, path: string): string {
  const [, map, key = ''] = /^metadata\.(labels|annotations)\['(.*)'\]$/.exec(path) ?? [];
  if (map) return getKey(map === 'labels' ? metadata.labels : metadata.annotations, key) ?? '';
  const fields = {
    'metadata.name': metadata.name,
    'metadata.namespace': metadata.namespace,
    'metadata.uid': metadata.uid,
  };
  const value = getKey(fields, path);
  if (value === undefined) throw new KubectlError(`unsupported fieldPath: ${path}`);
  return value;
}

function resolve(session: Session, resource: Resource, container: Container, source: EnvVarSource): string {
  if (source.fieldRef) return fieldValue(resource, source.fieldRef.fieldPath);
  if (!source.resourceFieldRef) return storedValue(session, resource, source);
  const [side, name = ''] = source.resourceFieldRef.resource.split('.');
  const amount = getKey(container.resources?.[side === 'limits' ? 'limits' : 'requests'], name);
  return String(Math.ceil(milliOf(amount) / (milliOf(source.resourceFieldRef.divisor) || milliOf('1'))));
}

export function listEnv(session: Session, resource: Resource, container: Container, resolves: boolean): void {
  const problems = new Map<string, string[]>();
  const lineFor = ({ name, value = '', valueFrom }: EnvVar): string => {
    if (!valueFrom) return `${name}=${value}`;
    const resolved = resolves ? attempt(() => resolve(session, resource, container, valueFrom)) : undefined;
    if (typeof resolved === 'string') return `${name}=${resolved}`;
    if (resolved) problems.set(resolved.message, [...(problems.get(resolved.message) ?? []), name]);
    return `# ${name} from ${describeSource(valueFrom)}`;
  };
  const lines = [
    `# ${resource.type.kind} ${resource.name}, container ${container.name}`,
    ...(container.env ?? []).map(lineFor),
  ];
  session.io.out(`${lines.join('\n')}\n`);
  for (const [message, names] of problems)
    session.io.err(`error retrieving reference for ${names.sort().join(', ')}: ${message}\n`);
}
