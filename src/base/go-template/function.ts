import type { JsonObject } from '../json.ts';

interface ParameterValues {
  any: unknown;
  string: string;
  int: number;
  bool: boolean;
  map: JsonObject;
}

export type Parameter = keyof ParameterValues;

type ValuesOf<Declared extends readonly Parameter[]> = { [Index in keyof Declared]: ParameterValues[Declared[Index]] };

/** Its arguments are counted and checked before it runs. What it throws becomes `error calling NAME: ...`. */
export class TemplateFunction {
  readonly parameters: readonly Parameter[];
  /** The type of any further arguments. */
  readonly rest: Parameter | undefined;
  readonly run: (...values: unknown[]) => unknown;

  constructor(parameters: readonly Parameter[], rest: Parameter | undefined, run: (...values: never) => unknown) {
    this.parameters = parameters;
    this.rest = rest;
    this.run = run as (...values: unknown[]) => unknown;
  }
}

export type FunctionTable = Readonly<Record<string, TemplateFunction>>;

export function fixed<const Declared extends readonly Parameter[]>(
  parameters: Declared,
  run: (...values: ValuesOf<Declared>) => unknown,
): TemplateFunction {
  return new TemplateFunction(parameters, undefined, run);
}

export function variadic<const Declared extends readonly Parameter[], Rest extends Parameter>(
  parameters: Declared,
  rest: Rest,
  run: (...values: [...ValuesOf<Declared>, ...ParameterValues[Rest][]]) => unknown,
): TemplateFunction {
  return new TemplateFunction(parameters, rest, run);
}
