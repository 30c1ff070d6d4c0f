import type { Arithmetic } from './ast.ts';
import { type Context, deeper } from './context.ts';
import { ShellError } from './signals.ts';
import { parseCommand } from './syntax.ts';

/** Expands the `$` forms that an expression may hold, given as they were typed. */
export type ExpandText = (text: string, context: Context) => Promise<string>;

const truth = (value: boolean): bigint => (value ? 1n : 0n);

const OPERATORS: Record<string, (left: bigint, right: bigint) => bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '**': (a, b) => a ** BigInt.asUintN(12, b),
  '<<': (a, b) => a << (b & 63n),
  '>>': (a, b) => a >> (b & 63n),
  '<': (a, b) => truth(a < b),
  '<=': (a, b) => truth(a <= b),
  '>': (a, b) => truth(a > b),
  '>=': (a, b) => truth(a >= b),
  '==': (a, b) => truth(a === b),
  '!=': (a, b) => truth(a !== b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '&&': (_, b) => truth(b !== 0n),
  '||': (_, b) => truth(b !== 0n),
  ',': (_, b) => b,
};

function apply(operator: string, left: bigint, right: bigint): bigint {
  if (right === 0n && ['/', '%'].includes(operator))
    throw new ShellError(`${left}${operator}0: division by 0 (error token is "0")`);
  return BigInt.asIntN(64, OPERATORS[operator]?.(left, right) ?? right);
}

/** Bash's 64-bit integer arithmetic. */
export class Calculator {
  readonly #context: Context;
  readonly #expand: ExpandText;

  constructor(context: Context, expand: ExpandText) {
    this.#context = context;
    this.#expand = expand;
  }

  async evaluateText(text: string): Promise<bigint> {
    if (/^\s*(-?[1-9]\d*|0)?\s*$/.test(text)) return BigInt(text);
    const command = parseCommand(`((${text}))`);
    if (command?.type !== 'ArithmeticCommand') throw new ShellError(`${text}: syntax error in expression`);
    return new Calculator(deeper(this.#context), this.#expand).evaluate(command.expression.expression);
  }

  /** Bash expands `$` forms first and reads the result, which is what makes `10#$n` work. */
  async evaluateSource({
    expression,
    originalText,
  }: {
    expression: Arithmetic;
    originalText?: string;
  }): Promise<bigint> {
    if (!originalText || !/[$`"]/.test(originalText)) return this.evaluate(expression);
    return this.evaluateText(await this.#expand(originalText.replaceAll('"', ''), this.#context));
  }

  async evaluate(node: Arithmetic): Promise<bigint> {
    switch (node.type) {
      case 'ArithNumber':
        if (!Number.isInteger(node.value)) throw new ShellError('value too great for base');
        return BigInt(node.value);
      case 'ArithVariable':
      case 'ArithSpecialVar':
        return this.#valueOf(`\${${node.name}-}`);
      case 'ArithArrayElement':
        return this.#valueOf(`\${${node.array}[${await this.#key(node.array, node.index, node.stringKey)}]-}`);
      case 'ArithBracedExpansion':
        return this.#valueOf(`\${${node.content}}`);
      case 'ArithCommandSubst':
        return this.#valueOf(`$(${node.command})`);
      case 'ArithGroup':
      case 'ArithNested':
        return this.evaluate(node.expression);
      case 'ArithTernary':
        return this.evaluate((await this.evaluate(node.condition)) ? node.consequent : node.alternate);
      case 'ArithBinary': {
        const left = await this.evaluate(node.left);
        const isDecided = node.operator === (left ? '||' : '&&');
        return isDecided ? truth(left !== 0n) : apply(node.operator, left, await this.evaluate(node.right));
      }
      case 'ArithUnary':
        return this.#unary(node);
      case 'ArithAssignment': {
        const key = await this.#key(node.variable, node.subscript, node.stringKey);
        const old =
          node.operator === '='
            ? 0n
            : await this.evaluateText(this.#context.state.variables.elements(node.variable).get(key ?? '0') ?? '');
        return this.#store(node.variable, key, apply(node.operator.slice(0, -1), old, await this.evaluate(node.value)));
      }
      case 'ArithSyntaxError':
        throw new ShellError(node.message);
      default:
        throw new ShellError('syntax error in expression');
    }
  }

  async #valueOf(source: string): Promise<bigint> {
    const plain = /^\$\{([a-z_]\w*)-\}$/.exec(source)?.[1];
    return this.evaluateText(
      plain ? (this.#context.state.variables.get(plain) ?? '') : await this.#expand(source, this.#context),
    );
  }

  async #key(array: string, index: Arithmetic | undefined, text: string | undefined): Promise<string | undefined> {
    if (!index) return text;
    if (index.type === 'ArithVariable' && this.#context.state.variables.find(array)?.associative) return index.name;
    return String(await this.evaluate(index));
  }

  async #unary({ operator, operand, prefix }: Extract<Arithmetic, { type: 'ArithUnary' }>): Promise<bigint> {
    const value = await this.evaluate(operand);
    if (operator === '-') return -value;
    if (operator === '+') return value;
    if (operator === '!') return truth(value === 0n);
    if (operator === '~') return ~value;
    const next = value + (operator === '++' ? 1n : -1n);
    if (operand.type === 'ArithVariable') this.#store(operand.name, undefined, next);
    if (operand.type === 'ArithArrayElement')
      this.#store(operand.array, await this.#key(operand.array, operand.index, operand.stringKey), next);
    return prefix ? next : value;
  }

  #store(name: string, key: string | undefined, value: bigint): bigint {
    const { variables } = this.#context.state;
    variables.set(name, key === undefined ? String(value) : new Map(variables.elements(name)).set(key, String(value)));
    return value;
  }
}
