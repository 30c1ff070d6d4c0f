import { ExpressionParser } from './expression-parser.ts';
import { isName, Tokens } from './tokens.ts';
import type { AwkProgram, Expression, Statement } from './tree.ts';

const PRINT_RECORD: Statement = { kind: 'print', isFormatted: false, args: [] };
const STATEMENT_ENDS = [';', '\n', '}', ''];

export class ProgramParser {
  readonly #tokens: Tokens;
  readonly #expressions: ExpressionParser;
  readonly #program: AwkProgram = { begin: [], rules: [], end: [], functions: new Map() };

  /** `regexFault` says what is wrong with an expression, if anything is. */
  constructor(text: string, regexFault: (source: string) => string | undefined) {
    this.#tokens = new Tokens(text);
    this.#expressions = new ExpressionParser(this.#tokens, (source) => {
      const fault = regexFault(source);
      if (fault) throw this.#tokens.fault(fault);
    });
  }

  parse(): AwkProgram {
    const tokens = this.#tokens;
    while (!tokens.is('')) if (!tokens.take(';', '\n')) this.#item();
    const missing = [...this.#expressions.called].find((name) => !this.#program.functions.has(name));
    if (missing) throw tokens.fault(`function ${missing} never defined`);
    return this.#program;
  }

  #item(): void {
    const [tokens, program] = [this.#tokens, this.#program];
    if (tokens.take('BEGIN')) program.begin.push(this.#block());
    else if (tokens.take('END')) program.end.push(this.#block());
    else if (tokens.take('function')) this.#function();
    else if (tokens.is('}')) throw tokens.fault("extra '}'");
    else {
      const from = tokens.is('{') ? undefined : this.#expressions.expression();
      const hasRange = tokens.take(',');
      if (hasRange) tokens.skipLineEnds();
      const to = hasRange ? this.#expressions.expression() : undefined;
      if (!tokens.is('{', ';', '\n')) throw tokens.unexpected();
      program.rules.push({ from, to, action: tokens.is('{') ? this.#block() : PRINT_RECORD });
    }
  }

  #function(): void {
    const tokens = this.#tokens;
    const name = tokens.name();
    const parameters: string[] = [];
    tokens.expect('(');
    while (!tokens.take(')')) {
      if (parameters.length > 0) tokens.expect(',');
      tokens.skipLineEnds();
      parameters.push(tokens.name());
    }
    tokens.skipLineEnds();
    this.#program.functions.set(name, { parameters, body: this.#block() });
  }

  #block(): Statement {
    const tokens = this.#tokens;
    const body: Statement[] = [];
    tokens.expect('{');
    while (!tokens.take('}')) {
      if (tokens.is('')) throw tokens.fault('missing } near end of file');
      if (!tokens.take(';', '\n')) body.push(this.#statement());
    }
    return { kind: 'block', body };
  }

  #condition(): Expression {
    this.#tokens.expect('(');
    const condition = this.#expressions.expression();
    this.#tokens.expect(')');
    return condition;
  }

  #statement(): Statement {
    this.#tokens.skipLineEnds();
    const statement = this.#tokens.nested(() => this.#compound() ?? this.#ended(this.#simple()));
    this.#tokens.skipLineEnds();
    return statement;
  }

  #ended(statement: Statement): Statement {
    if (!this.#tokens.is(...STATEMENT_ENDS)) throw this.#tokens.unexpected();
    this.#tokens.take(';', '\n');
    return statement;
  }

  #compound(): Statement | undefined {
    const tokens = this.#tokens;
    if (tokens.is('{')) return this.#block();
    if (tokens.take(';')) return { kind: 'block', body: [] };
    if (tokens.take('while')) return { kind: 'loop', condition: this.#condition(), body: this.#statement() };
    if (tokens.take('for')) return this.#for();
    if (tokens.take('do')) {
      const body = this.#statement();
      tokens.expect('while');
      return this.#ended({ kind: 'loop', condition: this.#condition(), body, runsFirst: true });
    }
    if (!tokens.take('if')) return undefined;
    const [condition, yes] = [this.#condition(), this.#statement()];
    return { kind: 'if', condition, yes, no: tokens.take('else') ? this.#statement() : undefined };
  }

  #for(): Statement {
    const tokens = this.#tokens;
    tokens.expect('(');
    if (isName(tokens.current) && tokens.isFollowedBy(/\s+in\s+\w+\s*\)/y)) {
      const variable = { kind: 'variable', name: tokens.name() } as const;
      tokens.expect('in');
      const name = tokens.name();
      tokens.expect(')');
      return { kind: 'each', variable, name, body: this.#statement() };
    }
    const [start, condition, step] = [';', ';', ')'].map((closer) => {
      tokens.skipLineEnds();
      const part = tokens.is(closer) ? undefined : this.#expressions.expression();
      tokens.expect(closer);
      return part;
    });
    const loop: Statement = { kind: 'loop', condition, step, body: this.#statement() };
    return start ? { kind: 'block', body: [{ kind: 'expression', expression: start }, loop] } : loop;
  }

  #simple(): Statement {
    const [tokens, expressions] = [this.#tokens, this.#expressions];
    if (tokens.is('print', 'printf')) return this.#print(tokens.advance() === 'printf');
    for (const kind of ['break', 'continue', 'next', 'nextfile'] as const) if (tokens.take(kind)) return { kind };
    for (const kind of ['exit', 'return'] as const) {
      if (tokens.take(kind))
        return { kind, value: tokens.is(...STATEMENT_ENDS) ? undefined : expressions.expression() };
    }
    if (!tokens.take('delete')) return { kind: 'expression', expression: expressions.expression() };
    return { kind: 'delete', name: tokens.name(), keys: tokens.take('[') ? expressions.listThrough(']') : undefined };
  }

  #print(isFormatted: boolean): Statement {
    const tokens = this.#tokens;
    const items = tokens.is(...STATEMENT_ENDS, '>', '>>', '|') ? [] : this.#expressions.list(true);
    const args = items.length === 1 && items[0]?.kind === 'group' ? items[0].items : items;
    if (isFormatted && args.length === 0) throw tokens.fault('no arguments in call to printf');
    const operator = tokens.take('>', '>>', '|');
    if (!operator) return { kind: 'print', isFormatted, args };
    return { kind: 'print', isFormatted, args, redirection: { operator, to: this.#expressions.destination() } };
  }
}
