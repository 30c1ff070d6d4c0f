import { goQuote } from '../go-format.ts';
import type { Source } from './error.ts';
import { type Parsing, parsePipeline, unquote } from './parse-pipeline.ts';
import type { Branch, Definition, Statement, TemplateCall } from './syntax.ts';
import { TokenReader } from './token-reader.ts';

export function isBlank({ body }: Definition): boolean {
  return body.every((statement) => statement.type === 'text' && statement.text.trim() === '');
}

class Parser implements Parsing {
  readonly tokens: TokenReader;
  readonly hasFunction: (name: string) => boolean;
  variables = ['$'];
  #openRanges = 0;
  readonly #definitions = new Map<string, Definition>();

  constructor(source: Source, hasFunction: (name: string) => boolean) {
    this.tokens = new TokenReader(source);
    this.hasFunction = hasFunction;
  }

  parse(): Definition[] {
    const { tokens } = this;
    const body: Statement[] = [];
    while (tokens.peek().type !== 'end') {
      const keyword = this.#nextKeyword();
      if (keyword === 'end' || keyword === 'else') tokens.fail(`unexpected {{${keyword}}}`, tokens.peek());
      if (keyword === 'define') this.#parseDefine();
      else body.push(this.#parseStatement());
    }
    this.#define(tokens.source.name, body);
    return [...this.#definitions.values()];
  }

  #nextKeyword(): string | undefined {
    const { tokens } = this;
    return tokens.peek().type === 'open' && tokens.peek(1).type === 'keyword' ? tokens.peek(1).text : undefined;
  }

  /** Takes a `{{` and the keyword after it. */
  #takeKeyword(): string {
    this.tokens.next();
    return this.tokens.next().text;
  }

  #define(name: string, body: Statement[]): void {
    const definition = { name, source: this.tokens.source, body };
    const earlier = this.#definitions.get(name);
    if (!earlier || isBlank(earlier)) this.#definitions.set(name, definition);
    else if (!isBlank(definition)) this.tokens.fail(`template: multiple definition of template ${goQuote(name)}`);
  }

  #parseName(context: string): string {
    const token = this.tokens.next();
    return token.type === 'string' ? unquote(this.tokens, token) : this.tokens.unexpected(token, context);
  }

  #parseDefine(): void {
    this.#takeKeyword();
    const name = this.#parseName('define clause');
    this.tokens.expectClose('define clause');
    this.#parseDefinitionBody(name, 'define clause');
  }

  /** A definition sees neither the variables nor the loops around it. */
  #parseDefinitionBody(name: string, context: string): void {
    const { variables } = this;
    const openRanges = this.#openRanges;
    this.variables = ['$'];
    this.#openRanges = 0;
    const body = this.#parseList();
    this.#parseEnd(`unexpected {{else}} in ${context}`);
    this.#define(name, body);
    this.variables = variables;
    this.#openRanges = openRanges;
  }

  /** Stops before `{{else` or `{{end`. */
  #parseList(): Statement[] {
    return this.tokens.nest(() => {
      const list: Statement[] = [];
      while (!['else', 'end'].includes(this.#nextKeyword() ?? '')) {
        if (this.tokens.peek().type === 'end') this.tokens.fail('unexpected EOF', this.tokens.peek());
        list.push(this.#parseStatement());
      }
      return list;
    });
  }

  #parseEnd(otherwise: string): void {
    if (this.#takeKeyword() !== 'end') this.tokens.fail(otherwise);
    this.tokens.expectClose('end');
  }

  #parseStatement(): Statement {
    const keyword = this.#nextKeyword();
    const token = this.tokens.next();
    if (token.type === 'text') return { type: 'text', text: token.text };
    switch (keyword) {
      case 'if':
      case 'with':
      case 'range':
        return this.#parseBranch(keyword);
      case 'template':
      case 'block':
        return this.#parseCall(keyword);
      case 'break':
      case 'continue':
        this.tokens.next();
        this.tokens.expectClose(`{{${keyword}}}`);
        if (this.#openRanges === 0) this.tokens.fail(`{{${keyword}}} outside {{range}}`);
        return { type: keyword };
      default:
        return parsePipeline(this, 'command');
    }
  }

  #parseCall(keyword: 'template' | 'block'): TemplateCall {
    const context = `${keyword} clause`;
    this.tokens.next();
    const { position } = this.tokens.peek();
    const name = this.#parseName(context);
    const isBare = keyword === 'template' && this.tokens.peek().type === 'close';
    const pipeline = isBare ? undefined : parsePipeline(this, context);
    if (isBare) this.tokens.next();
    if (keyword === 'block') this.#parseDefinitionBody(name, context);
    return { type: 'template', name, pipeline, position };
  }

  #parseBranch(type: Branch['type']): Branch {
    const inScope = this.variables.length;
    const loops = type === 'range' ? 1 : 0;
    this.tokens.next();
    const pipeline = parsePipeline(this, type);
    this.#openRanges += loops;
    const body = this.#parseList();
    this.#openRanges -= loops;
    const otherwise = this.#parseOtherwise(type);
    this.variables.length = inScope;
    return { type, pipeline, body, otherwise };
  }

  #parseOtherwise(type: Branch['type']): Statement[] {
    const { tokens } = this;
    const keyword = this.#takeKeyword();
    // `else if` and `else with` share the one `end` of the whole chain.
    const isChained = keyword === 'else' && type !== 'range' && tokens.peek().text === type;
    if (isChained) return [tokens.nest(() => this.#parseBranch(type))];
    tokens.expectClose(keyword);
    if (keyword === 'end') return [];
    const otherwise = this.#parseList();
    this.#parseEnd('expected end; found {{else}}');
    return otherwise;
  }
}

/** The templates that a text defines, and the text itself under the source's name. */
export function parseSource(source: Source, hasFunction: (name: string) => boolean): Definition[] {
  return new Parser(source, hasFunction).parse();
}
