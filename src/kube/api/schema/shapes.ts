import { getKey } from '../../../base/json.ts';
import { capitalized } from '../../../base/text.ts';
import generated from '../generated/schema.json' with { type: 'json' };
import type { FieldFacts, ScalarType, ShapeFacts } from './facts.ts';

export interface Field extends Omit<FieldFacts, 'shape' | 'goName'> {
  goName: string;
  shape: Shape;
}

export interface StructShape extends Pick<ShapeFacts, 'atomic' | 'internal'> {
  type: 'struct';
  goType: string;
  /** OpenAPI's name, such as `io.k8s.api.core.v1.Pod`. */
  name: string;
  /** In the order of the Go struct. */
  fields: ReadonlyMap<string, Field>;
  alwaysPrinted: readonly Field[];
}

/** What a value must look like. `goType` is the type as Go's errors name it: `[]v1.Toleration`. */
export type Shape =
  | { type: ScalarType; goType: string; name?: string }
  | { type: 'list'; goType: string; of: Shape }
  | { type: 'map'; goType: string; of: Shape }
  | StructShape;

const FACTS = generated as { kinds: Record<string, string>; shapes: Record<string, ShapeFacts> };
/** Shapes are linked on first use, and never change afterwards. */
const linked = new Map<string, Shape>();

/** All fields have the same keys in the same order, which V8 reads several times faster than each with its own. */
function linkField(facts: FieldFacts): Field {
  const { name, embeddedIn, pointer, always, required, mergeKey, strategy, listType, listKeys, atomic } = facts;
  const [goName, shape] = [facts.goName ?? capitalized(name), shapeNamed(facts.shape)];
  return {
    name,
    goName,
    shape,
    embeddedIn,
    pointer,
    always,
    required,
    enum: facts.enum,
    mergeKey,
    strategy,
    listType,
    listKeys,
    atomic,
  };
}

function linkStruct(id: string, goType: string, { name = '', atomic, internal, fields = [] }: ShapeFacts): Shape {
  const byName = new Map<string, Field>();
  const alwaysPrinted: Field[] = [];
  const struct: Shape = { type: 'struct', goType, name, atomic, internal, fields: byName, alwaysPrinted };
  // Known before its fields are, because a struct may hold itself.
  linked.set(id, struct);
  for (const facts of fields) {
    const field = linkField(facts);
    byName.set(field.name, field);
    if (field.always) alwaysPrinted.push(field);
  }
  return struct;
}

/** A shape by its Go name with the API group in front: `core/v1.PodSpec`, `meta/v1.ObjectMeta`. */
export function shapeNamed(id: string): Shape {
  const known = linked.get(id);
  if (known) return known;
  const facts = getKey(FACTS.shapes, id);
  if (!facts) throw new Error(`no shape ${id}`);
  const { type, name, of = '' } = facts;
  const goType = id.replace(/[\w-]+\//g, '');
  if (type === 'struct') return linkStruct(id, goType, facts);
  const shape: Shape =
    type === 'list' || type === 'map' ? { type, goType, of: shapeNamed(of) } : { type, goType, name };
  linked.set(id, shape);
  return shape;
}

/** Nothing for a kind that is not built in. */
export function shapeOfKind({ apiVersion, kind }: { apiVersion: string; kind: string }): StructShape | undefined {
  const id = getKey(FACTS.kinds, `${apiVersion}/${kind}`);
  const shape = id === undefined ? undefined : shapeNamed(id);
  return shape?.type === 'struct' ? shape : undefined;
}

export function fieldOf(shape: Shape | undefined, name: string): Field | undefined {
  return shape?.type === 'struct' ? shape.fields.get(name) : undefined;
}

/** The shape of what a struct or a map holds under a key. */
export function shapeUnder(shape: Shape | undefined, key: string): Shape | undefined {
  return shape?.type === 'map' ? shape.of : fieldOf(shape, key)?.shape;
}

export function itemShapeOf(shape: Shape | undefined): Shape | undefined {
  return shape?.type === 'list' ? shape.of : undefined;
}
