// What the schema in a CustomResourceDefinition must look like.
import { compareText } from '../../../../base/text.ts';
import type { JSONSchemaProps } from '../../../api/generated/types.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { compilePattern, validateValue } from './value-validation.ts';

const TYPES = ['array', 'boolean', 'integer', 'number', 'object', 'string'];

interface SchemaNode {
  schema: JSONSchemaProps;
  at: FieldPath;
  /** Where it stands, as messages put it. */
  role: string;
}

export function* nodesOf(schema: JSONSchemaProps, at: FieldPath, role = 'at the root'): Generator<SchemaNode> {
  const { properties = {}, additionalProperties, items } = schema;
  const field = 'for specified object fields';
  yield { schema, at, role };
  for (const [key, property] of Object.entries(properties))
    yield* nodesOf(property, at.child('properties').item(key), field);
  if (typeof additionalProperties === 'object')
    yield* nodesOf(additionalProperties, at.child('additionalProperties'), field);
  if (items) yield* nodesOf(items, at.child('items'), 'for specified array items');
}

function validateKeywords({ schema, at }: SchemaNode): void {
  const { 'x-kubernetes-list-type': listType, 'x-kubernetes-list-map-keys': listKeys } = schema;
  at.child('type').oneOf(schema.type, TYPES);
  if (schema.$ref) at.child('$ref').forbidden('$ref is not supported');
  if (schema.uniqueItems) {
    at.child('uniqueItems').forbidden(
      'uniqueItems cannot be set to true since the runtime complexity becomes quadratic',
    );
  }
  if (schema.properties && schema.additionalProperties !== undefined && schema.additionalProperties !== true) {
    at.child('additionalProperties').forbidden('additionalProperties and properties are mutual exclusive');
  }
  at.child('x-kubernetes-list-type').oneOf(listType, ['atomic', 'set', 'map']);
  if (listType === 'map' && !listKeys) {
    at.child('x-kubernetes-list-map-keys').required('must not be empty if x-kubernetes-list-type is map');
  }
}

function validateStructure({ schema, at, role }: SchemaNode, isRoot: boolean): void {
  const { type, items, pattern } = schema;
  const needsNoType = schema['x-kubernetes-int-or-string'] || schema['x-kubernetes-preserve-unknown-fields'];
  if (type === 'array' && !items) at.child('items').required('must be specified');
  if (!type && !needsNoType) at.child('type').required(`must not be empty ${role}`);
  if (isRoot && type && type !== 'object') at.child('type').invalid(type, 'must be object at the root');
  if (pattern && !compilePattern(pattern)) at.child('pattern').invalid(pattern, 'must be a valid regular expression');
}

export function validateSchema(root: JSONSchemaProps, at: FieldPath): void {
  const nodes = [...nodesOf(root, at)];
  const known = at.errors.length;
  nodes.forEach(validateKeywords);
  const structural = at.errors.length;
  for (const node of nodes) validateStructure(node, node.schema === root);
  at.errors.push(...at.errors.splice(structural).sort((a, b) => compareText(a.field, b.field)));
  if (at.errors.length > known) return;
  for (const { schema, at: place } of nodes) {
    if (schema.default !== undefined)
      validateValue({ value: schema.default, name: '', at: place.child('default') }, schema);
  }
}
