// Where a JSON value ends, or what Go's decoder says is wrong with it.
import { LIMITS, LimitExceeded } from './limits.ts';

export class JsonSyntaxError extends Error {
  /** How many characters had been read, the wrong one included. */
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

const STRING_BODY = /(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

class JsonScanner {
  readonly #text: string;
  #index: number;

  constructor(text: string, start: number) {
    this.#text = text;
    this.#index = start;
  }

  /** Gives the index after the value. */
  value(depth = 0): number {
    if (depth > LIMITS.nestingDepth) throw new LimitExceeded(`${LIMITS.nestingDepth} levels of nesting`);
    if (this.#accept('{')) this.#members('}', 'object key:value pair', () => this.#pair(depth));
    else if (this.#accept('[')) this.#members(']', 'array element', () => this.value(depth + 1));
    else if (this.#accept('"')) this.#restOfString();
    else if (!this.#skip(NUMBER)) this.#literal();
    return this.#index;
  }

  end(): void {
    this.#skip(/[ \t\r\n]*/y);
    if (this.#index < this.#text.length) this.#fail('after top-level value');
  }

  #skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.#index;
    const found = pattern.test(this.#text);
    if (found) this.#index = pattern.lastIndex;
    return found;
  }

  #accept(character: string): boolean {
    this.#skip(/[ \t\r\n]*/y);
    const found = this.#text[this.#index] === character;
    if (found) this.#index++;
    return found;
  }

  #members(closing: string, what: string, member: () => void): void {
    if (this.#accept(closing)) return;
    do member();
    while (this.#accept(','));
    if (!this.#accept(closing)) this.#fail(`after ${what}`);
  }

  #pair(depth: number): void {
    if (!this.#accept('"')) this.#fail('looking for beginning of object key string');
    this.#restOfString();
    if (!this.#accept(':')) this.#fail('after object key');
    this.value(depth + 1);
  }

  #restOfString(): void {
    this.#skip(STRING_BODY);
    if (!this.#skip(/"/y)) this.#fail(this.#skip(/\\/y) ? 'in string escape code' : 'in string literal');
  }

  #literal(): void {
    const word = ['true', 'false', 'null'].find((each) => each[0] === this.#text[this.#index]);
    for (const letter of word ?? this.#fail('looking for beginning of value')) {
      if (this.#text[this.#index] !== letter) this.#fail(`in literal ${word} (expecting '${letter}')`);
      this.#index++;
    }
  }

  #fail(where: string): never {
    const character = this.#text[this.#index];
    if (character === undefined) throw new JsonSyntaxError('unexpected end of JSON input', this.#index);
    const shown = character === '"' ? character : JSON.stringify(character).slice(1, -1).replace("'", "\\'");
    throw new JsonSyntaxError(`invalid character '${shown}' ${where}`, this.#index + 1);
  }
}

/** The index after the value that starts at `start`. */
export function endOfJsonValue(text: string, start: number): number {
  return new JsonScanner(text, start).value();
}

/** As JSON.parse, but it throws a JsonSyntaxError. */
export function parseJson(text: string): unknown {
  const scanner = new JsonScanner(text, 0);
  scanner.value();
  scanner.end();
  return JSON.parse(text);
}
