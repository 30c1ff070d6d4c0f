import { goQuote, joinErrors, toGoJson } from '../../../base/go-format.ts';
import type { NameRule } from '../../../base/names.ts';
import { counted } from '../../../base/text.ts';
import { ApiError } from '../../api/errors.ts';

export interface FieldError {
  field: string;
  message: string;
}

/** A value that is already written as an error should show it. */
export class Printed {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

function show(value: unknown): string {
  if (value instanceof Printed) return value.text;
  return typeof value === 'string' ? goQuote(value) : toGoJson(value ?? null);
}

/** A place in an object under validation. All places that grow from one root add to its list of errors. */
export class FieldPath {
  readonly errors: FieldError[];
  readonly #parent: FieldPath | undefined;
  readonly #step: string;

  constructor(parent?: FieldPath, step = '') {
    this.errors = parent?.errors ?? [];
    this.#parent = parent;
    this.#step = step;
  }

  child(name: string): FieldPath {
    return new FieldPath(this, this.#parent ? `.${name}` : name);
  }

  /** An item of a list, or an entry of a map. */
  item(key: number | string): FieldPath {
    return new FieldPath(this, `[${key}]`);
  }

  /** The top of the object, for the errors that Kubernetes reports under a path of their own. */
  root(): FieldPath {
    return this.#parent?.root() ?? this;
  }

  toString(): string {
    return `${this.#parent ?? ''}${this.#step}`;
  }

  each<T>(items: readonly T[] | undefined, check: (item: T, at: FieldPath, index: number) => void): void {
    items?.forEach((item, index) => {
      check(item, this.item(index), index);
    });
  }

  required(detail?: string): void {
    this.#add('Required value', detail);
  }

  invalid(value: unknown, detail: string): void {
    this.#add(`Invalid value: ${show(value)}`, detail);
  }

  /** For a fault that no single value shows. */
  malformed(detail: string): void {
    this.#add('Invalid value', detail);
  }

  forbidden(detail: string): void {
    this.#add('Forbidden', detail);
  }

  duplicate(value: unknown, detail?: string): void {
    this.#add(`Duplicate value: ${show(value)}`, detail);
  }

  notFound(value: unknown, detail?: string): void {
    this.#add(`Not found: ${show(value)}`, detail);
  }

  unsupported(value: unknown, supported: readonly string[]): void {
    this.#add(`Unsupported value: ${show(value)}`, `supported values: ${supported.map(goQuote).join(', ')}`);
  }

  tooLong(bytes: number): void {
    this.#add('Too long', `may not be more than ${bytes} bytes`);
  }

  tooMany(count: number, most: number): void {
    this.#add(`Too many: ${count}`, `must have at most ${counted(most, 'item')}`);
  }

  /** An absent value passes. */
  oneOf(value: string | undefined, supported: readonly string[]): void {
    if (value !== undefined && !supported.includes(value)) this.unsupported(value, supported);
  }

  requiredOneOf(value: string | undefined, supported: readonly string[]): void {
    if (value) this.oneOf(value, supported);
    else this.required();
  }

  /** An absent value passes. */
  follows(rule: NameRule, value: string | undefined): void {
    if (value !== undefined) for (const problem of rule(value)) this.invalid(value, problem);
  }

  eachFollows(rule: NameRule, values: readonly string[] | undefined): void {
    this.each(values, (value, place) => place.follows(rule, value));
  }

  requiredName(rule: NameRule, value: string | undefined): void {
    if (value) this.follows(rule, value);
    else this.required();
  }

  nonNegative(value: number | undefined): void {
    if (value !== undefined && value < 0) this.invalid(value, 'must be greater than or equal to 0');
  }

  between(value: number | undefined, least: number, most: number): void {
    if (value === undefined || (value >= least && value <= most)) return;
    this.invalid(value, `must be between ${least} and ${most}, inclusive`);
  }

  /** Reports a value that `seen` already holds, and adds it. */
  unique<T>(value: T, seen: Set<T>): void {
    if (seen.has(value)) this.duplicate(value);
    seen.add(value);
  }

  #add(type: string, detail?: string): void {
    this.errors.push({ field: this.toString() || '[]', message: detail ? `${type}: ${detail}` : type });
  }
}

export function invalid(
  { kind, group }: { kind: string; group: string },
  name: string,
  causes: FieldError[],
): ApiError {
  const reasons = joinErrors(causes.map(({ field, message }) => `${field}: ${message}`));
  const subject = group ? `${kind}.${group}` : kind;
  return new ApiError('Invalid', `${subject} ${goQuote(name)} is invalid: ${reasons}`, { kind, group, name, causes });
}

/** Runs checks from the top of an object, and refuses it with all that they find. */
export function refuseInvalid(
  type: { kind: string; group: string },
  name: string,
  check: (at: FieldPath) => void,
): void {
  const root = new FieldPath();
  check(root);
  if (root.errors.length > 0) throw invalid(type, name, root.errors);
}
