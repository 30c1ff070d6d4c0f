// Built-in shapes and the schemas of custom resources, in the one form that `explain` prints from.
import { sortedEntries } from '../../../../../base/go-format.ts';
import { isObject } from '../../../../../base/json.ts';
import { compareText } from '../../../../../base/text.ts';
import type { JSONSchemaProps } from '../../../../../kube/api/generated/types.ts';
import type { ScalarType } from '../../../../../kube/api/schema/facts.ts';
import { type Field, type Shape, shapeNamed } from '../../../../../kube/api/schema/shapes.ts';

/** The text of a type with the given OpenAPI name, or of one of its fields. */
export type Descriptions = (type: string, field?: string) => string | undefined;

/** A kind or a field. A list or a map has the fields of what it holds. */
export interface Topic {
  name: string;
  /** Such as `[]Container`. */
  type: string;
  /** As OpenAPI v2 has it, without the names of types: `[]Object`. */
  plainType: string;
  required: boolean;
  choices: readonly unknown[];
  description: string | undefined;
  /** The description of its type. */
  typeDescription: string | undefined;
  /** The same for all topics of one type, which may hold itself. */
  identity: unknown;
  fields(): Topic[];
}

const SCALARS: Record<ScalarType, { type: string; plainType?: string; name?: string }> = {
  string: { type: 'string' },
  bytes: { type: 'string' },
  boolean: { type: 'boolean' },
  int32: { type: 'integer' },
  int64: { type: 'integer' },
  double: { type: 'number' },
  time: { type: 'string', name: 'io.k8s.apimachinery.pkg.apis.meta.v1.Time' },
  microTime: { type: 'string', name: 'io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime' },
  quantity: { type: 'Quantity', plainType: 'string', name: 'io.k8s.apimachinery.pkg.api.resource.Quantity' },
  intOrString: { type: 'IntOrString', plainType: 'string', name: 'io.k8s.apimachinery.pkg.util.intstr.IntOrString' },
  any: { type: 'Object' },
};

/** The source of the descriptions has those of `apiVersion` and `kind` only in a few types, such as this one. */
const DESCRIBES_TYPE_META = 'io.k8s.apimachinery.pkg.apis.meta.v1.Status';

type TypeFacts = Pick<Topic, 'type' | 'plainType' | 'typeDescription' | 'identity' | 'fields'>;

function inside(prefix: string, held: TypeFacts): TypeFacts {
  return { ...held, type: prefix + held.type, plainType: prefix + held.plainType };
}

function fieldTopic(owner: string, field: Field, describe: Descriptions): Topic {
  return {
    ...shapeFacts(field.shape, describe),
    name: field.name,
    required: field.required ?? false,
    choices: (field.shape.type !== 'list' && field.enum) || [],
    description: describe(field.embeddedIn === 'TypeMeta' ? DESCRIBES_TYPE_META : owner, field.name),
  };
}

function shapeFacts(shape: Shape, describe: Descriptions): TypeFacts {
  if (shape.type === 'list') return inside('[]', shapeFacts(shape.of, describe));
  if (shape.type === 'map') return inside('map[string]', shapeFacts(shape.of, describe));
  const scalar = shape.type === 'struct' ? SCALARS.any : SCALARS[shape.type];
  const fields = shape.type === 'struct' ? [...shape.fields.values()] : [];
  return {
    type: shape.name?.split('.').at(-1) ?? scalar.type,
    plainType: scalar.plainType ?? scalar.type,
    typeDescription: describe(shape.name ?? scalar.name ?? ''),
    identity: shape,
    fields: () =>
      fields.sort((a, b) => compareText(a.name, b.name)).map((field) => fieldTopic(shape.name ?? '', field, describe)),
  };
}

export function builtInTopic(shape: Shape, describe: Descriptions): Topic {
  return { ...shapeFacts(shape, describe), name: '', required: false, choices: [], description: undefined };
}

function schemaFacts(schema: JSONSchemaProps): TypeFacts {
  const held = schema.items ?? schema.additionalProperties;
  if (isObject(held)) {
    const inner: JSONSchemaProps = held;
    const facts = inside(schema.items ? '[]' : 'map[string]', schemaFacts(inner));
    return { ...facts, typeDescription: inner.description ?? facts.typeDescription };
  }
  const type = schema.type && schema.type !== 'object' ? schema.type : 'Object';
  const fields = (): Topic[] =>
    sortedEntries(schema.properties).map(([name, field]) => schemaTopic(field, name, schema.required?.includes(name)));
  return { type, plainType: type, typeDescription: undefined, identity: schema, fields };
}

function schemaTopic(schema: JSONSchemaProps, name = '', required = false): Topic {
  return { ...schemaFacts(schema), name, required, choices: schema.enum ?? [], description: schema.description };
}

/** The server gives every custom resource the three fields that all objects have. */
export function customTopic(schema: JSONSchemaProps, describe: Descriptions): Topic {
  const topic = schemaTopic(schema);
  const common = builtInTopic(shapeNamed('core/v1.ConfigMap'), describe)
    .fields()
    .filter(({ name }) => ['apiVersion', 'kind', 'metadata'].includes(name));
  const own = topic.fields().filter(({ name }) => !common.some((field) => field.name === name));
  return { ...topic, fields: () => [...common, ...own].sort((a, b) => compareText(a.name, b.name)) };
}

/** The tree of fields, each with its level from 1 on. A type that holds itself is not opened again. */
export function fieldsBelow(topic: Topic, depth: number, above: readonly unknown[] = []): [Topic, number][] {
  if (above.length >= depth || above.includes(topic.identity)) return [];
  const path = [...above, topic.identity];
  return topic.fields().flatMap((field) => [[field, path.length], ...fieldsBelow(field, depth, path)]);
}
