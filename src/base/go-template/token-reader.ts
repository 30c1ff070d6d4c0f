import { goQuote } from '../go-format.ts';
import { LIMITS } from '../limits.ts';
import { lineAt, type Source, TemplateError } from './error.ts';
import { lex, type Token } from './lex.ts';

function describeToken({ type, text }: Token): string {
  if (type === 'end') return 'EOF';
  if (type === 'keyword') return `<${text}>`;
  return text.length > 10 ? `${goQuote(text.slice(0, 10))}...` : goQuote(text);
}

export class TokenReader {
  readonly source: Source;
  readonly #tokens: Token[];
  #index = 0;
  #depth = 0;

  constructor(source: Source) {
    this.source = source;
    this.#tokens = lex(source.text);
  }

  /** The very next token, even a space. */
  get current(): Token {
    return this.#tokens[this.#index] ?? { type: 'end', text: '', position: this.source.text.length };
  }

  /** Looks past spaces, and past `skipped` other tokens. */
  peek(skipped = 0): Token {
    const start = this.#index;
    for (let count = 0; count < skipped; count++) this.next();
    const token = this.next();
    this.#index = start;
    return token;
  }

  /** Takes the next token that is no space. */
  next(): Token {
    if (this.current.type === 'space') this.#index++;
    const token = this.current;
    if (token.type === 'error') this.#failWith(token);
    this.#index++;
    return token;
  }

  expectClose(context: string): void {
    const token = this.next();
    if (token.type !== 'close') this.unexpected(token, context);
  }

  nest<T>(read: () => T): T {
    if (++this.#depth > LIMITS.nestingDepth) this.fail('max expression depth exceeded');
    const result = read();
    this.#depth--;
    return result;
  }

  unexpected(token: Token, context: string): never {
    this.fail(`unexpected ${describeToken(token)} in ${context}`, token);
  }

  fail(message: string, at: Token = this.#tokens[this.#index - 1] ?? this.current): never {
    throw new TemplateError(`template: ${this.source.name}:${lineAt(this.source, at.position)}: ${message}`);
  }

  #failWith(error: Token): never {
    const open = this.#tokens.findLast(({ type }) => type === 'open') ?? error;
    const line = lineAt(this.source, open.position);
    const spansLines = error.text === 'unclosed action' && line !== lineAt(this.source, error.position);
    this.fail(spansLines ? `${error.text} started at ${this.source.name}:${line}` : error.text, error);
  }
}
