import * as z from 'zod';
import { expressionOf } from './expression.ts';
import type { Scene } from './scene.ts';

export interface Observation {
  passed: boolean;
  found: string;
  /** What was nearly right, as a sentence. */
  nearMiss?: string | undefined;
}

export interface Finding extends Observation {
  wanted: string;
}

/** A probe with its arguments. */
export type Condition = (scene: Scene) => Finding;

export interface Probe {
  name: string;
  schema: z.ZodType<Condition>;
}

/** Thrown by a look-up, it fails the check: nothing is true of what is not there. */
export class Missing extends Error {
  readonly nearMiss: string | undefined;

  constructor(found: string, nearMiss?: string) {
    super(found);
    this.nearMiss = nearMiss;
  }
}

interface ProbeDefinition<Args> {
  /** The key that a check uses. */
  name: string;
  /** For the JSON Schema, and so for editors. */
  summary: string;
  schema: z.ZodType<Args>;
  wanted(args: Args): string;
  /** Any error but Missing is a fault of the trainer. */
  observe(args: Args, scene: Scene): Observation;
}

export function defineProbe<Args>({ name, summary, schema, wanted, observe }: ProbeDefinition<Args>): Probe {
  const bind =
    (args: Args): Condition =>
    (scene) => {
      try {
        return { wanted: wanted(args), ...observe(args, scene) };
      } catch (error) {
        if (!(error instanceof Missing)) throw error;
        return { wanted: wanted(args), passed: false, found: error.message, nearMiss: error.nearMiss };
      }
    };
  return { name, schema: schema.describe(summary).transform(bind) };
}

/** Text, which YAML may have read as a number or a truth value. */
export const scalarText = z.union([z.string(), z.number(), z.boolean()]).transform(String);

/** A list, or its only item. */
export function oneOrMore<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.union([z.array(item), item.transform((only) => [only])]);
}

function compiles(source: string): boolean {
  try {
    return Boolean(expressionOf(source));
  } catch {
    return false;
  }
}

export const expression = z.string().refine(compiles, 'is not a regular expression');
