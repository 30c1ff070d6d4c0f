// Reads data by a schema as Go's JSON decoder would. A schema's description is the name of its Go type.
import * as z from 'zod';
import { jsonTypeOf } from '../../base/go-format.ts';
import { getKey, isObject } from '../../base/json.ts';

type Schema = z.core.$ZodType;

const SCALAR_TYPES = { number: 'int64', boolean: 'bool' };
const GENERATOR = {
  'name namespace behavior options': 'GeneratorArgs',
  'literals files envs env': 'GeneratorArgs.KvPairSources',
};

/** The embedded structs that hold some of a type's fields, which errors name on the way. */
const EMBEDDED: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Kustomization: { 'apiVersion kind': 'TypeMeta' },
  Selector: { 'group version kind': 'ResId.Gvk', 'name namespace': 'ResId' },
  ConfigMapArgs: GENERATOR,
  SecretArgs: GENERATOR,
};

const required = (schema: Schema): Schema => (schema instanceof z.ZodOptional ? schema.unwrap() : schema);
const nameOf = (schema: Schema): string | undefined => z.globalRegistry.get(schema)?.description;

function goTypeOf(given: Schema): string {
  const schema = required(given);
  if (schema instanceof z.ZodArray) return `[]${goTypeOf(schema.element)}`;
  if (schema instanceof z.ZodRecord) return `map[string]${goTypeOf(schema.valueType)}`;
  const name = nameOf(schema);
  return name ? `types.${name}` : (getKey(SCALAR_TYPES, schema._zod.def.type) ?? 'string');
}

/** Go finds a field whatever the case of its name. */
export function withKnownSpelling(data: unknown, given: Schema): unknown {
  const schema = required(given);
  if (schema instanceof z.ZodArray && Array.isArray(data))
    return data.map((item) => withKnownSpelling(item, schema.element));
  if (!(schema instanceof z.ZodObject) || !isObject(data)) return data;
  const entries = Object.entries(data).map(([key, value]) => {
    const field = Object.keys(schema.shape).find((name) => name.toLowerCase() === key.toLowerCase());
    return field ? [field, withKnownSpelling(value, schema.shape[field])] : [key, value];
  });
  return Object.fromEntries(entries);
}

function stepsTo(owner: string, field: string): string[] {
  const holders = Object.entries(getKey(EMBEDDED, owner) ?? {});
  const holder = holders.find(([fields]) => fields.split(' ').includes(field))?.[1];
  return holder ? [holder, field] : [field];
}

export function problemText(issue: z.core.$ZodIssue, root: Schema): string {
  if (issue.code === 'unrecognized_keys') return `json: unknown field "${issue.keys[0]}"`;
  if (issue.code !== 'invalid_type') return `${issue.path.join('.')}: ${issue.message}`;
  const steps: string[] = [];
  let owner = '';
  let schema = root;
  for (const step of issue.path.map(String)) {
    if (schema instanceof z.ZodArray) schema = schema.element;
    else if (schema instanceof z.ZodRecord) schema = schema.valueType;
    else if (schema instanceof z.ZodObject) {
      owner = nameOf(schema) ?? '';
      steps.push(...stepsTo(owner, step));
      schema = required(schema.shape[step]);
    }
  }
  const place = steps.length > 0 ? `struct field ${owner}.${steps.join('.')}` : 'value';
  return `json: cannot unmarshal ${jsonTypeOf(issue.input)} into Go ${place} of type ${goTypeOf(schema)}`;
}
