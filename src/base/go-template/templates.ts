// Go's text/template.
import { goQuote, sortedEntries } from '../go-format.ts';
import { LIMITS, LimitExceeded } from '../limits.ts';
import { BUILT_INS } from './built-ins.ts';
import { TemplateError } from './error.ts';
import { type Environment, Evaluator } from './evaluate.ts';
import { isBlank, parseSource } from './parse.ts';
import type { Branch, Definition, Statement } from './syntax.ts';
import { isMap, isTrue, kindOf, show } from './values.ts';

const MOST_STEPS = 2_000_000;

type Jump = 'break' | 'continue' | undefined;

interface Frame {
  evaluator: Evaluator;
  write(text: string): void;
}

function entriesOf(value: unknown, { pipeline }: Branch, evaluator: Evaluator): [unknown, unknown][] {
  if (kindOf(value) === 'nil') return [];
  if (Array.isArray(value)) return [...value.entries()];
  if (isMap(value)) return sortedEntries(value);
  if (kindOf(value) !== 'int') evaluator.fail(`range can't iterate over ${show(value)}`);
  if (pipeline.variables.length > 1) evaluator.fail(`can't use ${value} to iterate over more than one variable`);
  return Array.from({ length: Math.min(Number(value), MOST_STEPS + 1) }, (_, index) => [index, index]);
}

/** Named templates that can call each other. Mistakes in them are thrown as TemplateError. */
export class Templates {
  readonly #environment: Environment;
  readonly #definitions = new Map<string, Definition>();
  #depth = 0;
  #steps = 0;

  constructor({ functions, missingKey = 'invalid' }: Partial<Environment> = {}) {
    this.#environment = { functions: { ...BUILT_INS, ...functions }, missingKey };
  }

  /** Adds a text under a name, and all that it defines. Later definitions replace earlier ones, unless blank. */
  parse(name: string, text: string): this {
    for (const definition of parseSource({ name, text }, (each) => Object.hasOwn(this.#environment.functions, each))) {
      if (!isBlank(definition) || !this.#definitions.has(definition.name)) {
        this.#definitions.set(definition.name, definition);
      }
    }
    return this;
  }

  /** A function may call this again while it runs. `onText` sees the output so far even where an error follows. */
  render(name: string, data: unknown, onText?: (text: string) => void): string {
    const definition = this.#definitions.get(name);
    if (!definition) throw new TemplateError(`template: no template ${goQuote(name)}`);
    if (this.#depth === 0) this.#steps = 0;
    let output = '';
    this.#run(definition, data, (text) => {
      output += text;
      if (output.length > LIMITS.outputBytes) throw new LimitExceeded(`${LIMITS.outputBytes} bytes from a template`);
      onText?.(text);
    });
    return output;
  }

  #run(definition: Definition, data: unknown, write: Frame['write']): void {
    this.#list(definition.body, data, { evaluator: new Evaluator(this.#environment, definition, data), write });
  }

  #list(statements: readonly Statement[], dot: unknown, frame: Frame): Jump {
    if (++this.#steps > MOST_STEPS) throw new LimitExceeded(`${MOST_STEPS} steps of a template`);
    if (this.#depth > 3 * LIMITS.nestingDepth) throw new LimitExceeded('templates that call each other without end');
    this.#depth++;
    try {
      for (const statement of statements) {
        const jump = this.#statement(statement, dot, frame);
        if (jump) return jump;
      }
      return undefined;
    } finally {
      this.#depth--;
    }
  }

  #statement(statement: Statement, dot: unknown, frame: Frame): Jump {
    const { evaluator, write } = frame;
    switch (statement.type) {
      case 'break':
      case 'continue':
        return statement.type;
      case 'text':
        write(statement.text);
        return undefined;
      case 'pipeline': {
        const value = evaluator.pipeline(statement, dot);
        if (statement.variables.length === 0) write(show(value ?? '<no value>'));
        return undefined;
      }
      case 'template': {
        const { name, pipeline } = statement;
        const called =
          this.#definitions.get(name) ?? evaluator.fail(`template ${goQuote(name)} not defined`, statement);
        this.#run(called, pipeline && evaluator.pipeline(pipeline, dot), write);
        return undefined;
      }
      default: {
        const inScope = evaluator.variables.length;
        const jump = this.#branch(statement, dot, frame);
        evaluator.variables.length = inScope;
        return jump;
      }
    }
  }

  #branch(branch: Branch, dot: unknown, frame: Frame): Jump {
    const { evaluator } = frame;
    const value = evaluator.pipeline(branch.pipeline, dot);
    if (branch.type !== 'range') {
      if (!isTrue(value)) return this.#list(branch.otherwise, dot, frame);
      return this.#list(branch.body, branch.type === 'with' ? value : dot, frame);
    }
    const entries = entriesOf(value, branch, evaluator);
    if (entries.length === 0) return this.#list(branch.otherwise, dot, frame);
    const [itemName, keyName] = branch.pipeline.variables.toReversed();
    const inScope = evaluator.variables.length;
    for (const [key, item] of entries) {
      if (itemName) evaluator.variable(itemName).value = item;
      if (keyName) evaluator.variable(keyName).value = key;
      const jump = this.#list(branch.body, item, frame);
      evaluator.variables.length = inScope;
      if (jump === 'break') break;
    }
    return undefined;
  }
}
