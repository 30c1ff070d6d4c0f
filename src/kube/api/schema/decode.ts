import { jsonTypeOf } from '../../../base/go-format.ts';
import { isObject, type JsonObject, setKey } from '../../../base/json.ts';
import { MalformedValue, MISMATCH, readScalar } from './scalars.ts';
import type { Field, Shape, StructShape } from './shapes.ts';

/** A value of the wrong type, and the struct fields that lead to it. */
export interface Mismatch {
  value: unknown;
  shape: Shape;
  trail: { owner: StructShape; field: Field }[];
}

export interface Decoded {
  value: unknown;
  /** Paths such as `spec.containers[0].tolerations`. */
  unknownFields: string[];
  /** The first value that could not be read; it is left out. */
  problem?: Mismatch | MalformedValue;
}

const ZEROS: Partial<Record<Shape['type'], unknown>> = {
  string: '',
  boolean: false,
  int32: 0,
  int64: 0,
  double: 0,
  intOrString: 0,
  quantity: '0',
};

/** What Go prints for a value that nobody set. */
export function zeroOf(shape: Shape): unknown {
  return shape.type === 'struct' ? withUnsetFields({}, shape) : (ZEROS[shape.type] ?? null);
}

function withUnsetFields(struct: JsonObject, shape: StructShape): JsonObject {
  for (const field of shape.alwaysPrinted) struct[field.name] ??= field.pointer ? null : zeroOf(field.shape);
  return struct;
}

function isOmitted(value: unknown, { always, pointer, shape }: Field): boolean {
  if (always || pointer) return value === undefined;
  if (Array.isArray(value) && shape.type === 'list') return value.length === 0;
  if (shape.type === 'map') return !value || Object.keys(value).length === 0;
  return !value;
}

/** Most values are, and need no further reading. */
const isPlainText = (value: unknown, { type }: Shape): boolean => typeof value === 'string' && type === 'string';

class Decoder {
  readonly unknownFields: string[] = [];
  problem: Decoded['problem'];
  readonly #root: Shape;
  readonly #keysOf: (object: JsonObject) => string[];
  readonly #path: (string | number)[] = [];

  constructor(root: Shape, keysOf: (object: JsonObject) => string[]) {
    this.#root = root;
    this.#keysOf = keysOf;
  }

  read(value: unknown, shape: Shape): unknown {
    if (value === null || value === undefined) return undefined;
    const result = this.#readPresent(value, shape);
    if (result !== MISMATCH) return result;
    this.problem ??= { value, shape, trail: this.#trail() };
    return undefined;
  }

  #readPresent(value: unknown, shape: Shape): unknown {
    if (shape.type === 'struct') return isObject(value) ? this.#readStruct(value, shape) : MISMATCH;
    if (shape.type === 'map') return isObject(value) ? this.#readMap(value, shape.of) : MISMATCH;
    if (shape.type === 'list') {
      if (!Array.isArray(value)) return MISMATCH;
      return value.map((item, index) => this.#readAt(index, item, shape.of) ?? zeroOf(shape.of));
    }
    try {
      return readScalar(shape.type, value);
    } catch (error) {
      if (!(error instanceof MalformedValue)) throw error;
      // Go reads on after a mismatch, but stops here; so this is the error that it reports.
      if (!(this.problem instanceof MalformedValue)) this.problem = error;
      return undefined;
    }
  }

  #readAt(step: string | number, value: unknown, shape: Shape): unknown {
    this.#path.push(step);
    const result = this.read(value, shape);
    this.#path.pop();
    return result;
  }

  #readMap(source: JsonObject, shape: Shape): JsonObject {
    const map: JsonObject = {};
    for (const key of this.#keysOf(source)) {
      const given = source[key];
      if (given === undefined) continue;
      setKey(map, key, isPlainText(given, shape) ? given : (this.#readAt(key, given, shape) ?? zeroOf(shape)));
    }
    return map;
  }

  #readStruct(source: JsonObject, shape: StructShape): JsonObject {
    const struct: JsonObject = {};
    for (const key of this.#keysOf(source)) {
      const field = shape.fields.get(key);
      const given = source[key];
      if (given === undefined) continue;
      if (field) {
        const value = isPlainText(given, field.shape) ? given : this.#readAt(key, given, field.shape);
        if (!isOmitted(value, field)) struct[key] = value;
      } else {
        const steps = [...this.#path, key].map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
        this.unknownFields.push(steps.join('').slice(1));
      }
    }
    return withUnsetFields(struct, shape);
  }

  #trail(): Mismatch['trail'] {
    const trail: Mismatch['trail'] = [];
    let shape = this.#root;
    for (const step of this.#path) {
      if (shape.type === 'list' || shape.type === 'map') shape = shape.of;
      else if (shape.type === 'struct') {
        const field = shape.fields.get(String(step));
        if (!field) break;
        trail.push({ owner: shape, field });
        shape = field.shape;
      }
    }
    return trail;
  }
}

/** A fresh copy of the value as it would come out of Go's structs, and what did not fit into them. */
export function decode(source: unknown, shape: Shape): Decoded {
  let decoder = new Decoder(shape, Object.keys);
  const value = decoder.read(source, shape) ?? zeroOf(shape);
  if (decoder.problem || decoder.unknownFields.length > 0) {
    // Clients send keys sorted, which decides the fault that is met first. Only faulty input pays for sorting.
    decoder = new Decoder(shape, (object) => Object.keys(object).sort());
    decoder.read(source, shape);
  }
  return { value, unknownFields: decoder.unknownFields, problem: decoder.problem };
}

/** The fault that is met first when keys are read in the order in which they stand. */
export function firstProblemOf(source: unknown, shape: Shape): Decoded['problem'] {
  const decoder = new Decoder(shape, Object.keys);
  decoder.read(source, shape);
  return decoder.problem;
}

/** The words of Go's JSON decoder. */
export function problemMessage(problem: Mismatch | MalformedValue): string {
  if (problem instanceof MalformedValue) return problem.message;
  const { value, shape, trail } = problem;
  const goType = { intOrString: 'int32', time: 'string', microTime: 'string' }[shape.type as string] ?? shape.goType;
  const isUnfitNumber = typeof value === 'number' && shape.type.startsWith('int');
  const found = isUnfitNumber ? `number ${value}` : jsonTypeOf(value);
  const owner = trail.at(-1)?.owner.goType.replace(/^\w+\./, '');
  const place = owner ? `struct field ${[owner, ...trail.map(({ field }) => field.name)].join('.')}` : 'value';
  return `json: cannot unmarshal ${found} into Go ${place} of type ${goType}`;
}
