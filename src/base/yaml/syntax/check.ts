// The `yaml` package reads values, but it words mistakes, and draws the line between right and wrong, otherwise than
// Kubernetes' parser. This follows that parser's grammar, and builds nothing.
import { LIMITS } from '../../limits.ts';
import { tooDeep } from '../values.ts';
import { syntaxError } from './cursor.ts';
import { Scanner, type Token, type TokenType } from './scanner.ts';

class Checker {
  /** The first and last lines of each bracketed or quoted value. */
  readonly spans: { from: number; to: number }[] = [];
  readonly #text: string;
  readonly #scanner: Scanner;
  #depth = 0;

  constructor(text: string) {
    this.#text = text;
    this.#scanner = new Scanner(text);
  }

  /** Gives the token after the first document. */
  document(): Token {
    this.#accept('marker');
    this.#nodeUnless(['marker', 'end']);
    return this.#scanner.peek();
  }

  #accept(type: TokenType): Token | undefined {
    return this.#scanner.peek().type === type ? this.#scanner.next() : undefined;
  }

  #expect(type: TokenType, what: string): Token {
    const token = this.#scanner.next();
    if (token.type !== type) throw syntaxError(token.line, `did not find expected ${what}`);
    return token;
  }

  #nodeUnless(followers: readonly TokenType[], inMapping = false): void {
    if (followers.includes(this.#scanner.peek().type)) return;
    if (++this.#depth > LIMITS.nestingDepth) throw tooDeep();
    this.#node(inMapping);
    this.#depth--;
  }

  #node(inMapping: boolean): void {
    let hasProperties = false;
    while (this.#accept('property')) hasProperties = true;
    const { type, line, index } = this.#scanner.peek();
    // A list under a key needs no indentation of its own.
    if (type === 'entry' && inMapping) this.#entries(['entry', 'key', 'value', 'blockEnd']);
    else if (this.#accept('blockSequence')) {
      this.#entries(['entry', 'blockEnd']);
      this.#expect('blockEnd', "'-' indicator");
    } else if (this.#accept('blockMapping')) this.#blockMapping();
    else if (this.#accept('[')) this.#flow(']', line);
    else if (this.#accept('{')) this.#flow('}', line);
    else if (this.#accept('scalar')) this.#noteQuoted(index, line);
    else if (!hasProperties) throw syntaxError(line, 'did not find expected node content');
  }

  #noteQuoted(index: number, line: number): void {
    const quoted = /"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'/sy;
    quoted.lastIndex = index;
    const text = quoted.exec(this.#text)?.[0];
    if (text) this.spans.push({ from: line, to: line + text.split('\n').length - 1 });
  }

  #entries(followers: readonly TokenType[]): void {
    while (this.#accept('entry')) this.#nodeUnless(followers);
  }

  #blockMapping(): void {
    while (this.#accept('key')) {
      this.#nodeUnless(['key', 'value', 'blockEnd'], true);
      if (this.#accept('value')) this.#nodeUnless(['key', 'value', 'blockEnd'], true);
    }
    this.#expect('blockEnd', 'key');
  }

  #flow(closing: ']' | '}', from: number): void {
    do {
      if (this.#accept('key')) {
        this.#nodeUnless(['value', ',', closing]);
        if (this.#accept('value')) this.#nodeUnless([',', closing]);
      } else this.#nodeUnless([closing]);
    } while (this.#accept(','));
    this.spans.push({ from, to: this.#expect(closing, `',' or '${closing}'`).line });
  }
}

/**
 * Throws go-yaml's error for the first document of a text. Where there is none, it gives that document in a form that
 * the `yaml` package accepts: go-yaml ignores what follows it, and any indentation inside brackets and quotes.
 */
export function checkSyntax(text: string): string {
  const checker = new Checker(text);
  const lines = text.slice(0, checker.document().index).split('\n');
  for (const { from, to } of checker.spans) {
    const margin = ' '.repeat((lines[from]?.search(/[^ -]/) ?? 0) + 1);
    for (let line = from + 1; line <= to; line++) lines[line] = margin + (lines[line] ?? '').trimStart();
  }
  return lines.join('\n');
}
