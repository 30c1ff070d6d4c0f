import { fromBase64 } from '../../../base/base64.ts';
import { sortedEntries } from '../../../base/go-format.ts';
import type { ConfigMap, PriorityClass, Secret } from '../../../kube/api/generated/types.ts';
import { eventsSection } from './events.ts';
import { annotationsField, type DescribeContext, fields, heading, type Lines } from './layout.ts';

function sizeOf(base64: string): string {
  return `${Buffer.byteLength(base64, 'base64')} bytes`;
}

export function describeConfigMap(configMap: ConfigMap, context: DescribeContext): Lines {
  // Other kinds are described without the events that may not be listed; a ConfigMap is not.
  if (context.showEvents) context.client.list('events', configMap.metadata.namespace);
  return [
    ...heading(configMap.metadata),
    '\nData\n====',
    ...sortedEntries(configMap.data).map(([key, value]) => `${key}:\n----\n${value}\n`),
    '\nBinaryData\n====',
    ...sortedEntries(configMap.binaryData).map(([key, value]) => `${key}: ${sizeOf(value)}`),
    '',
    ...eventsSection(configMap, context),
  ];
}

export function describeSecret({ metadata, type, data }: Secret): Lines {
  const entries = sortedEntries(data).map(([key, value]) => {
    const isToken = key === 'token' && type === 'kubernetes.io/service-account-token';
    return `${key}:\t${isToken ? fromBase64(value) : sizeOf(value)}`;
  });
  return [...heading(metadata), '', ...fields({ Type: type }), '\nData\n====', ...entries];
}

export function describePriorityClass(priorityClass: PriorityClass, context: DescribeContext): Lines {
  const { metadata, value = 0, globalDefault = false, preemptionPolicy, description = '' } = priorityClass;
  return [
    ...fields({
      Name: metadata.name,
      Value: value,
      GlobalDefault: globalDefault,
      PreemptionPolicy: preemptionPolicy,
      Description: description,
    }),
    ...annotationsField(metadata.annotations),
    ...eventsSection(priorityClass, context),
  ];
}
