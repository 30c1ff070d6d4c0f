// The `yaml` package reads values, but it words mistakes, and draws the line between right and wrong, otherwise than
// Kubernetes' parser. This follows that parser's grammar, and builds nothing.
import { LIMITS } from '../../limits.ts';
import { tooDeep } from '../values.ts';
import { type Activity, type Mark, YamlSyntaxError } from './cursor.ts';
import { Scanner, type Token, type TokenType } from './scanner.ts';

class Checker {
  /** The first and last lines of each bracketed or quoted value. */
  readonly spans: { from: number; to: number }[] = [];
  readonly #text: string;
  readonly #scanner: Scanner;
  #depth = 0;
  #openBrackets = 0;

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

  #expect(type: TokenType, what: string, during: Activity): Token {
    const token = this.#scanner.next();
    if (token.type !== type) throw new YamlSyntaxError(token.line, `did not find expected ${what}`, token, during);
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
    const from = this.#scanner.peek();
    const { type, line, index } = from;
    // A list under a key needs no indentation of its own.
    if (type === 'entry' && inMapping) this.#entries(['entry', 'key', 'value', 'blockEnd']);
    else if (this.#accept('blockSequence')) {
      this.#entries(['entry', 'blockEnd']);
      this.#expect('blockEnd', "'-' indicator", { what: 'parsing a block collection', from });
    } else if (this.#accept('blockMapping')) this.#blockMapping(from);
    else if (this.#accept('[')) this.#flow(']', from);
    else if (this.#accept('{')) this.#flow('}', from);
    else if (this.#accept('scalar')) this.#noteQuoted(index, line);
    else if (!hasProperties)
      throw new YamlSyntaxError(line, 'did not find expected node content', from, {
        what: `parsing a ${this.#openBrackets > 0 ? 'flow' : 'block'} node`,
        from,
      });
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

  #blockMapping(from: Mark): void {
    while (this.#accept('key')) {
      this.#nodeUnless(['key', 'value', 'blockEnd'], true);
      if (this.#accept('value')) this.#nodeUnless(['key', 'value', 'blockEnd'], true);
    }
    this.#expect('blockEnd', 'key', { what: 'parsing a block mapping', from });
  }

  #flow(closing: ']' | '}', from: Mark): void {
    const what = `parsing a flow ${closing === ']' ? 'sequence' : 'mapping'}`;
    this.#openBrackets++;
    do {
      if (this.#accept('key')) {
        this.#nodeUnless(['value', ',', closing]);
        if (this.#accept('value')) this.#nodeUnless([',', closing]);
      } else this.#nodeUnless([closing]);
    } while (this.#accept(','));
    this.#openBrackets--;
    this.spans.push({ from: from.line, to: this.#expect(closing, `',' or '${closing}'`, { what, from }).line });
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
