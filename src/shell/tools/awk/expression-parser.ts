import { isName, type Tokens, unescapeString } from './tokens.ts';
import { ARGUMENT_COUNTS, type Expression, isTarget, type Target } from './tree.ts';

const ASSIGNMENTS = ['=', '+=', '-=', '*=', '/=', '%=', '^='];
const JOINING = 6;
const LEVELS = [
  ['||'],
  ['&&'],
  ['in'],
  ['~', '!~'],
  ['<', '<=', '==', '!=', '>=', '>'],
  ['|'],
  [''],
  ['+', '-'],
  ['*', '/', '%'],
];

export class ExpressionParser {
  /** What can be checked only when the whole program is read. */
  readonly called = new Set<string>();
  readonly #tokens: Tokens;
  readonly #checkRegex: (source: string) => void;
  /** In the arguments of `print`, `>` and `|` redirect. */
  #isInPrint = false;

  constructor(tokens: Tokens, checkRegex: (source: string) => void) {
    this.#tokens = tokens;
    this.#checkRegex = checkRegex;
  }

  expression(): Expression {
    const tokens = this.#tokens;
    const condition = tokens.nested(() => this.#binary(0));
    if (!tokens.take('?')) return condition;
    const yes = this.expression();
    tokens.expect(':');
    return { kind: 'choice', condition, yes, no: this.expression() };
  }

  list(isInPrint = false): Expression[] {
    const outer = this.#isInPrint;
    this.#isInPrint = isInPrint;
    const items = [this.expression()];
    while (this.#tokens.take(',')) {
      this.#tokens.skipLineEnds();
      items.push(this.expression());
    }
    this.#isInPrint = outer;
    return items;
  }

  listThrough(closer: string): Expression[] {
    const items = this.list();
    this.#tokens.expect(closer);
    return items;
  }

  /** The file or command after `>` or `|`. */
  destination(): Expression {
    return this.#binary(JOINING);
  }

  #startsOperand(): boolean {
    const { current } = this.#tokens;
    return /^([\d"$(]|\.\d|!$|\+\+|--)/.test(current) || isName(current) || ARGUMENT_COUNTS.has(current);
  }

  /** Reads on for as long as the operators are of this level or bind tighter. */
  #binary(least: number): Expression {
    const tokens = this.#tokens;
    let left = this.#unary();
    for (;;) {
      const isJoin = this.#startsOperand();
      const operator = isJoin ? '' : tokens.current;
      const level = isJoin || operator ? LEVELS.findIndex((operators) => operators.includes(operator)) : -1;
      if (level < least || (this.#isInPrint && tokens.is('>', '|'))) return left;
      if (!isJoin) tokens.advance();
      if (operator === '&&' || operator === '||') tokens.skipLineEnds();
      if (operator === 'in')
        left = { kind: 'in', keys: left.kind === 'group' ? left.items : [left], name: tokens.name() };
      else if (operator === '|') {
        tokens.expect('getline');
        left = { kind: 'getline', target: this.#optionalTarget(), command: left };
      } else left = { kind: 'binary', operator, left, right: this.#binary(level + 1) };
    }
  }

  #unary(): Expression {
    const tokens = this.#tokens;
    const operator = tokens.take('!', '-', '+');
    if (operator) return { kind: 'unary', operator, operand: tokens.nested(() => this.#unary()) };
    const left = this.#stepped();
    return tokens.take('^') ? { kind: 'binary', operator: '^', left, right: tokens.nested(() => this.#unary()) } : left;
  }

  #stepped(): Expression {
    const tokens = this.#tokens;
    const before = tokens.take('++', '--');
    if (before) return { kind: 'step', target: this.#target(), by: before === '++' ? 1 : -1, givesOld: false };
    const target = this.#primary();
    if (!isTarget(target)) return target;
    const after = tokens.take('++', '--');
    if (after) return { kind: 'step', target, by: after === '++' ? 1 : -1, givesOld: true };
    const operator = tokens.take(...ASSIGNMENTS)?.slice(0, -1);
    return operator === undefined ? target : { kind: 'assign', operator, target, value: this.expression() };
  }

  #optionalTarget(): Target | undefined {
    return this.#tokens.is('$') || isName(this.#tokens.current) ? this.#target() : undefined;
  }

  #target(): Target {
    const tokens = this.#tokens;
    if (tokens.take('$')) {
      const index = tokens.nested(() => (tokens.is('++', '--', '-', '!') ? this.#unary() : this.#primary()));
      return { kind: 'field', index };
    }
    const name = tokens.name();
    return tokens.take('[') ? { kind: 'element', name, keys: this.listThrough(']') } : { kind: 'variable', name };
  }

  #arguments(): Expression[] {
    this.#tokens.expect('(');
    return this.#tokens.take(')') ? [] : this.listThrough(')');
  }

  #primary(): Expression {
    const tokens = this.#tokens;
    const { current } = tokens;
    if (/^\.?\d/.test(current)) return { kind: 'constant', value: Number(tokens.advance()) };
    if (current.startsWith('"')) return { kind: 'constant', value: unescapeString(tokens.advance().slice(1, -1)) };
    if (tokens.is('/', '/=')) {
      const source = tokens.regex();
      this.#checkRegex(source);
      return { kind: 'regex', source };
    }
    if (tokens.take('(')) return { kind: 'group', items: this.listThrough(')') };
    if (tokens.take('getline')) {
      const target = this.#optionalTarget();
      return tokens.take('<') ? { kind: 'getline', target, file: this.#primary() } : { kind: 'getline', target };
    }
    const counts = ARGUMENT_COUNTS.get(current);
    if (counts) {
      tokens.advance();
      const args = current === 'length' && !tokens.is('(') ? [] : this.#arguments();
      if (args.length < counts[0] || args.length > counts[1])
        throw tokens.fault(`wrong number of arguments in call to ${current}`);
      return { kind: 'builtin', name: current, args };
    }
    if (!isName(current) || !tokens.isFollowedBy('(')) return this.#target();
    this.called.add(tokens.advance());
    return { kind: 'call', name: current, args: this.#arguments() };
  }
}
