import { goQuote } from '../go-format.ts';
import { getKey } from '../json.ts';
import { LimitExceeded } from '../limits.ts';
import { NotSimulated } from '../not-simulated.ts';
import { messageOf } from '../text.ts';
import { locate, TemplateError } from './error.ts';
import { type FunctionTable, type Parameter, TemplateFunction } from './function.ts';
import { type Command, type Definition, type Expression, type Operand, type Pipeline, spell } from './syntax.ts';
import { isMap, isTrue, kindOf, typeName } from './values.ts';

/** What a map gives for a key that it lacks: no value, a nil (whose fields are errors), or an error. */
export type MissingKey = 'invalid' | 'zero' | 'error';

export interface Environment {
  functions: FunctionTable;
  missingKey: MissingKey;
}

/** What a function is called with: the operands after it, then the result of the stage before, if there is one. */
interface Arguments {
  operands: readonly Operand[];
  piped: readonly unknown[];
}

const NO_ARGUMENTS: Arguments = { operands: [], piped: [] };

function hasArguments({ operands, piped }: Arguments): boolean {
  return operands.length + piped.length > 0;
}

/** Works out the pipelines of one run of one template, and keeps its variables. */
export class Evaluator {
  /** The innermost last. */
  readonly variables: { name: string; value: unknown }[];
  readonly #environment: Environment;
  readonly #definition: Definition;
  /** Errors name the piece that was looked at last. */
  #at: Expression = { type: 'dot', position: 0 };

  constructor(environment: Environment, definition: Definition, data: unknown) {
    this.#environment = environment;
    this.#definition = definition;
    this.variables = [{ name: '$', value: data }];
  }

  fail(message: string, at = this.#at): never {
    const { name, source } = this.#definition;
    const place = `${locate(source, at.position)}: executing ${goQuote(name)} at <${spell(at)}>`;
    throw new TemplateError(`template: ${place}: ${message}`);
  }

  pipeline(pipeline: Pipeline, dot: unknown): unknown {
    let piped: unknown[] = [];
    // A nil leaves a stage as no value, which is why `(.a).b` is safe where `.a.b` is not.
    for (const command of pipeline.commands) piped = [this.#command(command, dot, piped) ?? undefined];
    const [value] = piped;
    for (const name of pipeline.variables) {
      if (pipeline.assigns) this.variable(name).value = value;
      else this.variables.push({ name, value });
    }
    return value;
  }

  variable(name: string): { value: unknown } {
    return this.variables.findLast((each) => each.name === name) ?? this.fail(`undefined variable: ${name}`);
  }

  #command(command: Command, dot: unknown, piped: unknown[]): unknown {
    const [first, ...operands] = command.operands;
    if (first.type === 'literal' && first.value === null) this.fail('nil is not a command', first);
    return this.#operand(first, dot, { operands, piped }, command);
  }

  #operand(operand: Operand, dot: unknown, given = NO_ARGUMENTS, whole: Expression = operand): unknown {
    this.#at = operand;
    if (operand.type === 'function') {
      const callee = getKey(this.#environment.functions, operand.name);
      return callee && this.#call(operand.name, callee, dot, given, whole);
    }
    if (operand.type === 'fields') {
      const start = operand.of.type === 'dot' ? dot : this.#operand(operand.of, dot);
      if (operand.of.type === 'variable') this.#at = operand;
      const last = operand.names.length - 1;
      return operand.names.reduce(
        (receiver, name, index) => this.#field(receiver, name, index > 0, dot, index === last ? given : NO_ARGUMENTS),
        start,
      );
    }
    if (hasArguments(given)) this.fail(`can't give argument to non-function ${spell(operand)}`);
    if (operand.type === 'pipeline') return this.pipeline(operand, dot);
    if (operand.type === 'literal') return operand.value;
    return 'name' in operand ? this.variable(operand.name).value : dot;
  }

  #field(receiver: unknown, name: string, isChained: boolean, dot: unknown, given: Arguments): unknown {
    const { missingKey } = this.#environment;
    if (receiver === undefined) {
      return missingKey === 'error' ? this.fail(`nil data; no entry for key ${goQuote(name)}`) : undefined;
    }
    if (receiver === null) this.fail(`nil pointer evaluating interface {}.${name}`);
    if (!isMap(receiver)) {
      this.fail(`can't evaluate field ${name} in type ${isChained ? 'interface {}' : typeName(receiver)}`);
    }
    const value = getKey(receiver, name);
    if (value instanceof TemplateFunction) return this.#call(name, value, dot, given, this.#at);
    if (hasArguments(given)) this.fail(`${name} is not a method but has arguments`);
    if (value !== undefined || missingKey === 'invalid') return value;
    return missingKey === 'zero' ? null : this.fail(`map has no entry for key ${goQuote(name)}`);
  }

  #call(name: string, callee: TemplateFunction, dot: unknown, given: Arguments, whole: Expression): unknown {
    const { parameters, rest } = callee;
    const count = given.operands.length + given.piped.length;
    if (rest ? count < parameters.length : count !== parameters.length) {
      const wanted = rest
        ? `at least ${parameters.length} got ${given.operands.length}`
        : `${parameters.length} got ${count}`;
      this.fail(`wrong number of args for ${name}: want ${wanted}`);
    }
    const values: unknown[] = [];
    const add = (value: unknown, operand?: Operand): number =>
      values.push(this.#checked(value, parameters[values.length] ?? rest ?? 'any', operand));
    for (const operand of given.operands) {
      const value = this.#operand(operand, dot);
      if (name === (isTrue(value) ? 'or' : 'and')) return value;
      add(value, operand);
    }
    for (const value of given.piped) add(value);
    try {
      return callee.run(...values);
    } catch (error) {
      if (error instanceof LimitExceeded || error instanceof NotSimulated) throw error;
      this.fail(`error calling ${name}: ${messageOf(error)}`, whole);
    }
  }

  #checked(value: unknown, parameter: Parameter, operand: Operand | undefined): unknown {
    if (parameter === 'any' || parameter === kindOf(value)) return value;
    if (parameter === 'map' && value === undefined) return {};
    const expected = parameter === 'map' ? typeName({}) : parameter;
    if (operand?.type === 'literal') {
      this.fail(`expected ${parameter === 'int' ? 'integer' : expected}; found ${operand.text}`);
    }
    if (value === undefined) this.fail(`invalid value; expected ${expected}`);
    this.fail(`wrong type for value; expected ${expected}; got ${value === null ? 'interface {}' : typeName(value)}`);
  }
}
