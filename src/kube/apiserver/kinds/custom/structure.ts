// Shapes a custom resource by its schema: unknown fields go, and defaults come.
import { clone, getKey, isObject, type JsonObject, setKey } from '../../../../base/json.ts';
import type { JSONSchemaProps } from '../../../api/generated/types.ts';

const RESOURCE_FIELDS = ['apiVersion', 'kind', 'metadata'];

export function schemaUnder(
  { properties, additionalProperties }: JSONSchemaProps,
  key: string,
): JSONSchemaProps | undefined {
  return getKey(properties, key) ?? (typeof additionalProperties === 'object' ? additionalProperties : undefined);
}

function pruneObject(object: JsonObject, schema: JSONSchemaProps, prefix: string): string[] {
  const isResource = prefix === '' || schema['x-kubernetes-embedded-resource'];
  const keepsUnknown = schema['x-kubernetes-preserve-unknown-fields'] || schema.additionalProperties === true;
  return Object.keys(object).flatMap((key) => {
    if (isResource && RESOURCE_FIELDS.includes(key)) return [];
    const known = schemaUnder(schema, key);
    if (known && object[key] === null && !known.nullable) delete object[key];
    if (known) return prune(object[key], known, prefix + key);
    if (keepsUnknown) return [];
    delete object[key];
    return prefix + key;
  });
}

/** Takes out what the schema does not know, and returns the paths of it. */
export function prune(value: unknown, schema: JSONSchemaProps, path = ''): string[] {
  const { items } = schema;
  if (Array.isArray(value)) return items ? value.flatMap((item, index) => prune(item, items, `${path}[${index}]`)) : [];
  return isObject(value) ? pruneObject(value, schema, path && `${path}.`) : [];
}

export function fillDefaults(value: unknown, schema: JSONSchemaProps | undefined): void {
  if (Array.isArray(value)) for (const item of value) fillDefaults(item, schema?.items);
  if (!schema || !isObject(value)) return;
  for (const [key, property] of Object.entries(schema.properties ?? {})) {
    if (property.default !== undefined && getKey(value, key) === undefined)
      setKey<unknown>(value, key, clone(property.default));
  }
  for (const [key, part] of Object.entries(value)) fillDefaults(part, schemaUnder(schema, key));
}
