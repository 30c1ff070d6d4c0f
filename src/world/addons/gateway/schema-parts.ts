// The building blocks of the Gateway API's schemas.
import type { JSONSchemaProps as Schema } from '../../../kube/api/generated/types.ts';
import { GATEWAY_GROUP } from '../../../kube/network/routing/gateway/types.ts';

const DNS_LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const SUBDOMAIN = `${DNS_LABEL}(\\.${DNS_LABEL})*`;

export function text(description: string, more: Schema = {}): Schema {
  return { type: 'string', description, ...more };
}

export function choice(description: string, values: string[], fallback?: string): Schema {
  return text(description, { enum: values, ...(fallback && { default: fallback }) });
}

export function integer(description: string, more: Schema = {}): Schema {
  return { type: 'integer', format: 'int32', description, ...more };
}

/** A field whose name ends in `!` is required. */
export function object(description: string, fields: Record<string, Schema>, more: Schema = {}): Schema {
  const bare = (field: string): string => field.replace('!', '');
  const properties = Object.fromEntries(Object.entries(fields).map(([field, schema]) => [bare(field), schema]));
  const required = Object.keys(fields).filter((field) => field.endsWith('!'));
  return {
    type: 'object',
    description,
    properties,
    ...(required.length > 0 && { required: required.map(bare) }),
    ...more,
  };
}

/** A list takes over the description of its item. */
export function listOf({ description, ...items }: Schema, maxItems?: number, more: Schema = {}): Schema {
  return { type: 'array', description, items, ...(maxItems && { maxItems }), ...more };
}

export function keyedBy(field: string): Schema {
  return { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': [field] };
}

export function textMap(description: string): Schema {
  return { type: 'object', description, additionalProperties: { type: 'string' } };
}

export const objectName = (description: string): Schema => text(description, { minLength: 1, maxLength: 253 });

export const port = (description: string): Schema => integer(description, { minimum: 1, maximum: 65535 });

export const subdomain = (description: string): Schema => ({ ...objectName(description), pattern: `^${SUBDOMAIN}$` });

export function hostname(description: string): Schema {
  return { ...objectName(description), pattern: `^(\\*\\.)?${SUBDOMAIN}$` };
}

export function namespaceName(description: string): Schema {
  return text(description, { minLength: 1, maxLength: 63, pattern: `^${DNS_LABEL}$` });
}

export function controllerName(description: string): Schema {
  return { ...objectName(description), pattern: `^${SUBDOMAIN}\\/[A-Za-z0-9\\/\\-._~%!$&'()*+,;=:]+$` };
}

export function groupName(fallback?: string): Schema {
  const description = 'The API group. "" is the core group, that of Services and Secrets.';
  return text(description, { maxLength: 253, pattern: `^$|^${SUBDOMAIN}$`, default: fallback });
}

export function kindName(fallback?: string): Schema {
  const pattern = '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$';
  return text('The kind, with its capitals.', { minLength: 1, maxLength: 63, pattern, default: fallback });
}

/** The fields that point at a Service or a Secret. */
export function reference(kind: string): Record<string, Schema> {
  return {
    group: groupName(''),
    kind: kindName(kind),
    'name!': objectName(`The name of the ${kind}.`),
    namespace: namespaceName("This object's own where absent. Any other must allow it with a ReferenceGrant."),
  };
}

export function localReference(): Record<string, Schema> {
  return { 'group!': groupName(), 'kind!': kindName(), 'name!': objectName('The name of the object.') };
}

export function routeKind(description: string): Schema {
  return object(description, { group: groupName(GATEWAY_GROUP), 'kind!': kindName() });
}

export function conditions(description: string): Schema {
  const condition = object(description, {
    'lastTransitionTime!': text('When the status last changed.', { format: 'date-time' }),
    'message!': text('The details, for people.'),
    observedGeneration: integer('The metadata.generation that was judged.', { format: 'int64' }),
    'reason!': text('The cause, as one word for programs.'),
    'status!': choice('Whether it holds.', ['True', 'False', 'Unknown']),
    'type!': text('What is being reported.'),
  });
  return listOf(condition, 8, keyedBy('type'));
}

/** The status that an object has until a controller takes it up. */
export function pending(...types: string[]): Schema {
  const waiting = { lastTransitionTime: '1970-01-01T00:00:00Z', message: 'Waiting for controller', reason: 'Pending' };
  return { default: { conditions: types.map((type) => ({ ...waiting, status: 'Unknown', type })) } };
}

export function resource(description: string, fields: Record<string, Schema>): Schema {
  return object(description, {
    apiVersion: text('The group and version of the schema that the object follows.'),
    kind: text('The kind of the object.'),
    metadata: { type: 'object' },
    ...fields,
  });
}
