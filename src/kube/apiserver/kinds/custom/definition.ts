import { union } from 'es-toolkit';
import { clone, isObject } from '../../../../base/json.ts';
import type { CustomResourceDefinition, JSONSchemaProps } from '../../../api/generated/types.ts';
import { hasCondition } from '../../../api/objects.ts';
import { decode } from '../../../api/schema/decode.ts';
import { shapeNamed } from '../../../api/schema/shapes.ts';
import type { Kind } from '../../call.ts';
import { FieldPath } from '../../validation/field-path.ts';
import { validateImmutable } from '../../validation/printed.ts';
import { deleteObject } from '../../verbs/delete.ts';
import { CLEANUP_FINALIZER, DEFINITIONS, releaseIfUnused } from './cleanup.ts';
import { servedBy } from './custom-resource.ts';
import { validateDefinition } from './definition-validation.ts';
import { acceptNames } from './naming.ts';
import { nodesOf } from './schema-validation.ts';

/** Two keywords take more than one form, so decoding has left them as they came. */
function decodeNested(schema: JSONSchemaProps): void {
  for (const keyword of ['items', 'additionalProperties'] as const) {
    if (schema[keyword] === undefined || (keyword !== 'items' && !isObject(schema[keyword]))) continue;
    const nested = decode(schema[keyword], shapeNamed('apiextensions/v1.JSONSchemaProps')).value as JSONSchemaProps;
    schema[keyword] = nested;
    decodeNested(nested);
  }
  const { properties = {}, allOf = [], anyOf = [], oneOf = [], not = [] } = schema;
  [Object.values(properties), allOf, anyOf, oneOf, not].flat().forEach(decodeNested);
}

const schemasOf = ({ spec }: CustomResourceDefinition): JSONSchemaProps[] =>
  spec.versions.flatMap(({ schema }) => schema?.openAPIV3Schema ?? []);

export const definition: Kind<CustomResourceDefinition> = {
  resource: DEFINITIONS,
  generationOf: ({ spec }) => spec,
  defaults(object): void {
    const { spec } = object;
    spec.versions ??= [];
    spec.conversion ??= { strategy: 'None' };
    schemasOf(object).forEach(decodeNested);
    if (!spec.names.kind) return;
    spec.names.singular ??= spec.names.kind.toLowerCase();
    spec.names.listKind ??= `${spec.names.kind}List`;
  },
  prepare(object, _old, { store, clock }): void {
    object.status = clone(object.status);
    const { status, spec } = object;
    const storage = spec.versions.find((version) => version.storage);
    if (storage) status.storedVersions = union(status.storedVersions ?? [], [storage.name]);
    acceptNames(object, store.list(DEFINITIONS), clock.timestamp());
  },
  validate: validateDefinition,
  validateUpdate({ spec }, old, at): void {
    if (!hasCondition(old.status, 'Established')) return;
    validateImmutable(spec.scope, old.spec.scope, at.child('spec.scope'));
    validateImmutable(spec.names.kind, old.spec.names.kind, at.child('spec.names.kind'));
  },
  warnings(object): string[] {
    const nodes = schemasOf(object).flatMap((schema) => [...nodesOf(schema, new FieldPath())]);
    const warnings = [];
    if (nodes.some(({ schema }) => schema['x-kubernetes-validations'])) {
      warnings.push('not simulated: CEL rules in x-kubernetes-validations; the rest of the schema is enforced');
    }
    if (object.spec.conversion?.strategy === 'Webhook') {
      warnings.push('not simulated: conversion webhooks; objects change only their apiVersion between versions');
    }
    return warnings;
  },
  serves: (object) => (hasCondition(object.status, 'Established') ? servedBy(object) : []),
  beginDeletion({ metadata }): void {
    metadata.finalizers = [...(metadata.finalizers ?? []), CLEANUP_FINALIZER];
  },
  afterDeletion({ metadata: { name } }, call): void {
    // The objects go also where no version of them is served any more.
    const asOwned = { ...call, type: { ...call.type, key: name }, kind: { resource: name } };
    for (const object of call.store.list(name)) deleteObject(asOwned, object, {});
    releaseIfUnused(call.store, name);
  },
};
