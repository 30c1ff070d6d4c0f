import { setKey } from '../../base/json.ts';
import { ShellError } from './signals.ts';

/** Never changed in place, so a subshell can share them with its parent. */
export interface Variable {
  readonly value?: string | ReadonlyMap<string, string> | undefined;
  readonly exported?: boolean;
  readonly readonly?: boolean;
  readonly associative?: boolean;
  readonly integer?: boolean;
}

export function isName(text: string): boolean {
  return /^[A-Za-z_]\w*$/.test(text);
}

/** The global variables, and above them the locals of each function that is running. */
export class Variables {
  readonly #globals: Map<string, Variable>;
  readonly #locals: Map<string, Variable>[];

  constructor(globals = new Map<string, Variable>(), locals: Map<string, Variable>[] = []) {
    this.#globals = globals;
    this.#locals = locals;
  }

  static exporting(env: Readonly<Record<string, string>>): Variables {
    return new Variables(new Map(Object.entries(env).map(([name, value]) => [name, { value, exported: true }])));
  }

  copy(): Variables {
    return new Variables(
      new Map(this.#globals),
      this.#locals.map((scope) => new Map(scope)),
    );
  }

  find(name: string): Variable | undefined {
    return this.#scopeOf(name).get(name);
  }

  get(name: string): string | undefined {
    const value = this.find(name)?.value;
    return typeof value === 'object' ? value.get('0') : value;
  }

  /** A plain variable is an array of one element. */
  elements(name: string): ReadonlyMap<string, string> {
    const value = this.find(name)?.value;
    return typeof value === 'string' ? new Map([['0', value]]) : (value ?? new Map());
  }

  set(name: string, value: Variable['value']): void {
    this.update(name, { value });
  }

  setList(name: string, values: readonly string[]): void {
    this.set(name, new Map(values.map((value, index) => [String(index), value])));
  }

  update(name: string, change: Variable): void {
    const scope = this.#scopeOf(name);
    const old = scope.get(name);
    if (old?.readonly && 'value' in change) throw new ShellError(`${name}: readonly variable`);
    scope.set(name, { ...old, ...change });
  }

  unset(name: string): void {
    if (this.find(name)?.readonly) throw new ShellError(`unset: ${name}: cannot unset: readonly variable`);
    this.#scopeOf(name).delete(name);
  }

  makeLocal(name: string): void {
    const scope = this.#locals.at(-1);
    if (scope && !scope.has(name)) scope.set(name, {});
  }

  async withScope<T>(work: () => Promise<T>): Promise<T> {
    this.#locals.push(new Map());
    try {
      return await work();
    } finally {
      this.#locals.pop();
    }
  }

  names(): string[] {
    return [...new Set([this.#globals, ...this.#locals].flatMap((scope) => [...scope.keys()]))];
  }

  exported(): Record<string, string> {
    const env: Record<string, string> = {};
    for (const name of this.names()) {
      const variable = this.find(name);
      if (variable?.exported && typeof variable.value === 'string') setKey(env, name, variable.value);
    }
    return env;
  }

  #scopeOf(name: string): Map<string, Variable> {
    return this.#locals.findLast((scope) => scope.has(name)) ?? this.#globals;
  }
}
