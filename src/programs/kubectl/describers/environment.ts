import { goQuote, sortedEntries } from '../../../base/go-format.ts';
import { getKey } from '../../../base/json.ts';
import { milliOf } from '../../../base/quantity.ts';
import type {
  Container,
  EnvFromSource,
  EnvVar,
  Pod,
  ResourceFieldSelector,
} from '../../../kube/api/generated/types.ts';
import { type Lines, listField, section, sectionOrNone } from './layout.ts';

/** kubectl fills in only the Pod's name and namespace, and its labels or annotations as a whole. */
function metadataValue(path: string, pod: Pod | undefined): string {
  const [, field] = /^metadata\.(\w+)$/.exec(path) ?? [];
  if (!pod) return '';
  if (field === 'name' || field === 'namespace') return pod.metadata[field] ?? '';
  if (field !== 'labels' && field !== 'annotations') return '';
  return sortedEntries(pod.metadata[field])
    .map(([name, value]) => `${name}=${goQuote(value)}`)
    .join('\n');
}

function resourceValue({ resource, divisor }: ResourceFieldSelector, { resources }: Container): string {
  const [side, name = ''] = resource.split('.');
  const amount = milliOf(getKey(side === 'limits' ? resources?.limits : resources?.requests, name));
  if (amount === 0 && (resource === 'limits.cpu' || resource === 'limits.memory')) return 'node allocatable';
  return String(Math.ceil(amount / (milliOf(divisor) || 1000)));
}

function variableValue({ value = '', valueFrom }: EnvVar, container: Container, pod: Pod | undefined): string {
  const { fieldRef, resourceFieldRef, secretKeyRef: secret, configMapKeyRef: configMap } = valueFrom ?? {};
  if (fieldRef) return `${metadataValue(fieldRef.fieldPath, pod)} (${fieldRef.apiVersion}:${fieldRef.fieldPath})`;
  if (resourceFieldRef) return `${resourceValue(resourceFieldRef, container)} (${resourceFieldRef.resource})`;
  const reference = secret ?? configMap;
  if (!reference) return value;
  const place = secret ? 'in secret' : 'of config map';
  return `<set to the key '${reference.key}' ${place} '${reference.name}'>\tOptional: ${reference.optional ?? false}`;
}

function sourceLine({ configMapRef, secretRef, prefix }: EnvFromSource): string {
  const { name, optional = false } = configMapRef ?? secretRef ?? {};
  const kind = configMapRef ? 'ConfigMap' : 'Secret';
  return `${name}\t${kind}${prefix ? ` with prefix '${prefix}'` : ''}\tOptional: ${optional}`;
}

export function environmentLines(container: Container, pod: Pod | undefined): Lines {
  const variables = (container.env ?? []).flatMap((variable) =>
    listField(variable.name, variableValue(variable, container, pod).split('\n')),
  );
  return [
    ...section('Environment Variables from', (container.envFrom ?? []).map(sourceLine)),
    ...sectionOrNone('Environment', variables),
  ];
}
