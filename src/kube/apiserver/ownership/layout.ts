import type { JSONSchemaProps } from '../../api/generated/types.ts';
import type { KubeObject } from '../../api/objects.ts';
import {
  type Field,
  fieldOf,
  itemShapeOf,
  type Shape,
  shapeNamed,
  shapeOfKind,
  shapeUnder,
} from '../../api/schema/shapes.ts';
import type { Kind } from '../call.ts';
import { schemaUnder } from '../kinds/custom/structure.ts';

/** How a value divides into parts that can have different owners. */
export interface Layout {
  /** An object that is owned as a whole, such as a selector. */
  isAtomic: boolean;
  /** A list is owned as a whole, unless it is a `set` or a `map`. */
  listType: string | undefined;
  listKeys: string[] | undefined;
  under(key: string): Layout;
  item(): Layout;
}

function layoutOfShape(shape: Shape | undefined, field?: Field): Layout {
  return {
    isAtomic: Boolean(field?.atomic || (shape?.type === 'struct' && shape.atomic) || shape?.type === 'any'),
    listType: field?.listType,
    listKeys: field?.listKeys,
    under: (key) => layoutOfShape(shapeUnder(shape, key), fieldOf(shape, key)),
    item: () => layoutOfShape(itemShapeOf(shape)),
  };
}

function layoutOfSchema(schema: JSONSchemaProps = {}): Layout {
  return {
    isAtomic: schema['x-kubernetes-map-type'] === 'atomic',
    listType: schema['x-kubernetes-list-type'],
    listKeys: schema['x-kubernetes-list-map-keys'],
    under: (key) =>
      key === 'metadata' ? layoutOfShape(shapeNamed('meta/v1.ObjectMeta')) : layoutOfSchema(schemaUnder(schema, key)),
    item: () => layoutOfSchema(schema.items),
  };
}

export function layoutOf(object: Omit<KubeObject, 'metadata'>, kind: Kind): Layout {
  return kind.schema ? layoutOfSchema(kind.schema) : layoutOfShape(shapeOfKind(object));
}
