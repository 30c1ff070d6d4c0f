import * as z from 'zod';
import { getKey, isObject } from '../../base/json.ts';
import { Random } from '../../base/random.ts';
import type { Release } from '../../releases/index.ts';
import { versionPlaceholders, withVersions } from '../../releases/placeholders.ts';
import type { QuestionSource } from './bank.ts';
import { FieldError, type FieldPath, parseFields } from './field-error.ts';

const PLACEHOLDER = /__([a-zA-Z][a-zA-Z0-9]*(?:\.[a-zA-Z][a-zA-Z0-9]*)?)__/g;

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const paramValue = z.union([scalar, z.record(z.string(), scalar)]);

export const paramsSchema = z
  .record(z.string(), z.array(paramValue).min(1))
  .describe('The seed picks a value of each, for __name__. Values that belong together are maps, for __name.field__.');
export const causeParamsSchema = z.record(z.string(), paramValue).describe('Values that this cause sets.');

const choicesSchema = z.looseObject({
  params: paramsSchema.default({}),
  causes: z.array(z.looseObject({ params: causeParamsSchema.default({}) })).default([]),
});

type Choices = z.infer<typeof choicesSchema>;
type Values = ReadonlyMap<string, z.infer<typeof scalar>>;

function widthOf({ params, causes }: Choices): number {
  return Math.max(1, causes.length, ...Object.values(params).map(({ length }) => length));
}

/** The seeds from 0 up that between them take every cause and every value. */
export function coveringSeeds(source: QuestionSource): number[] {
  return Array.from({ length: widthOf(parseFields(choicesSchema, source)) }, (_, seed) => seed);
}

function flatten([name, value]: [string, z.infer<typeof paramValue> | undefined]): [string, z.infer<typeof scalar>][] {
  if (typeof value === 'object') return Object.entries(value).map(([field, each]) => [`${name}.${field}`, each]);
  return value === undefined ? [] : [[name, value]];
}

function fillText(text: string, values: Values, path: FieldPath): string {
  return text.replace(PLACEHOLDER, (placeholder, name: string) => {
    if (!values.has(name)) throw new FieldError(path, `${placeholder} is not among the params`);
    return String(values.get(name));
  });
}

function fill(data: unknown, values: Values, path: FieldPath): unknown {
  if (Array.isArray(data)) return data.map((item, index) => fill(item, values, [...path, index]));
  if (isObject(data)) {
    const fields = Object.entries(data);
    return Object.fromEntries(
      fields.map(([key, value]) => [fillText(key, values, path), fill(value, values, [...path, key])]),
    );
  }
  if (typeof data !== 'string') return data;
  // A placeholder that stands alone keeps its type, so that a number stays one.
  const alone = data.startsWith('__') && data.endsWith('__') ? values.get(data.slice(2, -2)) : undefined;
  return alone ?? fillText(data, values, path);
}

export interface Variant {
  /** The source without its params and causes, with the placeholders filled. */
  common: unknown;
  cause?: { index: number; fields: unknown };
}

/** The first seeds step through all the lists side by side; later ones mix them. */
export function variantOf(id: string, source: QuestionSource, seed: number, release: Release): Variant {
  const choices = parseFields(choicesSchema, source);
  const { params, causes, ...common } = choices;
  const random = new Random(`${id}/${seed}`);
  const indexIn = (label: string, { length }: readonly unknown[]): number =>
    seed < widthOf(choices) ? seed % length : random.fork(label).below(length);
  const index = indexIn('causes', causes);
  const cause = causes[index];
  const picked = Object.entries(params).map(([name, list]) => flatten([name, list[indexIn(name, list)]]));
  const values: Map<string, z.infer<typeof scalar>> = versionPlaceholders(release);
  for (const [name, value] of [...picked.flat(), ...Object.entries(cause?.params ?? {}).flatMap(flatten)]) {
    values.set(name, typeof value === 'string' ? withVersions(value, release) : value);
  }
  if (String(getKey(source, 'title')).match(PLACEHOLDER)) throw new FieldError(['title'], 'cannot hold a placeholder');
  return {
    common: fill(common, values, []),
    cause: cause && { index, fields: fill(cause, values, ['causes', index]) },
  };
}
