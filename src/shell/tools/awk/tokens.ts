import { LIMITS } from '../../../base/limits.ts';
import { unescapeText } from '../../escapes.ts';
import { UsageError } from '../../options.ts';
import { Scanner } from '../../scanner.ts';
import { ARGUMENT_COUNTS } from './tree.ts';

export const FAILURE = 2;

const KEYWORDS = new Set(
  'BEGIN END function if else while for do break continue next nextfile exit return delete in getline print printf'.split(
    ' ',
  ),
);
const BLANKS = /(?:[ \t\r]|\\\r?\n|#.*)*/y;
const TOKEN =
  /[A-Za-z_]\w*|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|"(?:\\.|[^"\\\n])*"|&&|\|\||\+\+|--|>>|!~|[-+*/%^<>=!]=|./sy;
const REGEX = /\/(?:\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\n\\[]|\[(?!:\w+:\]))*\]|[^/\\\n[])*\//y;

/** An escape that awk does not know keeps its backslash, so that `"\."` works as an expression. */
export function unescapeString(text: string): string {
  return text.replace(/\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|.)/gs, (written) => {
    if (written === '\\"') return '"';
    if (written === '\\\n') return '';
    return written === '\\e' ? written : unescapeText(written);
  });
}

export function isName(token: string): boolean {
  return /^[A-Za-z_]/.test(token) && !KEYWORDS.has(token) && !ARGUMENT_COUNTS.has(token);
}

/** The words and signs of a program, one at a time. At its end the token is empty. */
export class Tokens {
  current = '';
  readonly #scanner: Scanner;
  #depth = 0;

  constructor(text: string) {
    this.#scanner = new Scanner(`${text}\n`);
    this.advance();
  }

  advance(): string {
    const passed = this.current;
    this.#scanner.take(BLANKS);
    this.current = this.#scanner.take(TOKEN) ?? '';
    if (this.current === '"') throw this.fault(`runaway string constant "${this.#scanner.peek(/.{0,10}/y)} ...`);
    return passed;
  }

  is(...tokens: string[]): boolean {
    return tokens.includes(this.current);
  }

  take(...tokens: string[]): string | undefined {
    return this.is(...tokens) ? this.advance() : undefined;
  }

  /** Whether the text straight after the current token fits. */
  isFollowedBy(wanted: string | RegExp): boolean {
    return this.#scanner.peek(wanted) !== undefined;
  }

  expect(token: string): void {
    if (this.take(token)) return;
    throw token === ')' && this.is('}', ';', '\n') ? this.fault(`missing ) near ${this.#shown()}`) : this.unexpected();
  }

  name(): string {
    if (!isName(this.current)) throw this.unexpected();
    return this.advance();
  }

  skipLineEnds(): void {
    while (this.take('\n'));
  }

  /** Only the parser knows that a slash starts an expression. */
  regex(): string {
    this.#scanner.position -= this.current.length;
    const written = this.#scanner.take(REGEX);
    if (!written) throw this.fault(`runaway regular expression ${this.#scanner.peek(/.{0,11}/y)} ...`);
    this.advance();
    return written.slice(1, -1);
  }

  nested<T>(read: () => T): T {
    if (++this.#depth > 5 * LIMITS.nestingDepth) throw this.fault('the program is nested too deeply');
    const result = read();
    this.#depth--;
    return result;
  }

  fault(message: string): UsageError {
    const { text, position } = this.#scanner;
    return new UsageError(`line ${text.slice(0, position).split('\n').length}: ${message}`, FAILURE);
  }

  unexpected(): UsageError {
    return this.fault(`syntax error at or near ${this.#shown()}`);
  }

  #shown(): string {
    return { '': 'end of file', '\n': 'end of line' }[this.current] ?? this.current.replace(/^"|"$/g, '');
  }
}
