import { Cursor, type Mark } from './cursor.ts';
import { skipAnchor, skipBlock, skipPlain, skipQuoted } from './scalars.ts';

export type TokenType =
  | 'end'
  | 'marker'
  | 'scalar'
  | 'property'
  | 'key'
  | 'value'
  | 'entry'
  | 'blockSequence'
  | 'blockMapping'
  | 'blockEnd'
  | '['
  | ']'
  | '{'
  | '}'
  | ',';

export interface Token extends Mark {
  type: TokenType;
}

/** A token that a colon later on its line would turn into a key. */
interface Candidate {
  token: Token;
  /** At the indentation of a block, it can be nothing else. */
  required: boolean;
}

/** Cuts a text into tokens as go-yaml does, and no further than asked, so that the same mistake is found first. */
export class Scanner {
  readonly #cursor: Cursor;
  readonly #queue: Token[] = [];
  readonly #indents: number[] = [];
  /** One place for the block, and one for each open bracket. */
  readonly #candidates: (Candidate | undefined)[] = [undefined];
  #keyAllowed = true;

  constructor(text: string) {
    this.#cursor = new Cursor(text);
  }

  peek(): Token {
    for (;;) {
      const [head] = this.#queue;
      const level = this.#candidates.findIndex((each) => each?.token === head);
      if (head && (level < 0 || !this.#liveCandidate(level))) return head;
      this.#scan();
    }
  }

  next(): Token {
    const token = this.peek();
    this.#queue.shift();
    return token;
  }

  get #level(): number {
    return this.#candidates.length - 1;
  }

  get #indent(): number {
    return this.#indents.at(-1) ?? -1;
  }

  #emit(type: TokenType): Token {
    const token = { ...this.#cursor.mark(), type };
    this.#queue.push(token);
    return token;
  }

  #dropCandidate(level = this.#level): void {
    const candidate = this.#candidates[level];
    if (candidate?.required)
      this.#cursor.fail("could not find expected ':'", { what: 'scanning a simple key', from: candidate.token });
    this.#candidates[level] = undefined;
  }

  #liveCandidate(level: number): Candidate | undefined {
    if (this.#candidates[level]?.token.line !== this.#cursor.line) this.#dropCandidate(level);
    return this.#candidates[level];
  }

  /** Emits a token that may turn out to start a key. */
  #emitNode(type: TokenType): void {
    const token = this.#emit(type);
    if (this.#keyAllowed) {
      this.#dropCandidate();
      this.#candidates[this.#level] = { token, required: this.#level === 0 && this.#indent === token.column };
    }
    this.#keyAllowed = false;
  }

  #emitIndicator(type: TokenType, keyAllowed: boolean): void {
    this.#dropCandidate();
    this.#emit(type);
    this.#cursor.advance();
    this.#keyAllowed = keyAllowed;
  }

  #openBlock(type: TokenType, mark: Mark, position: number): void {
    if (this.#level > 0 || this.#indent >= mark.column) return;
    this.#indents.push(mark.column);
    this.#queue.splice(position, 0, { ...mark, type });
  }

  #closeBlocks(column: number): void {
    for (; this.#level === 0 && this.#indent > column; this.#indents.pop()) this.#emit('blockEnd');
  }

  #skipToToken(): void {
    const cursor = this.#cursor;
    for (;;) {
      cursor.skipWhile(this.#level > 0 || !this.#keyAllowed ? /[ \t]/ : / /);
      if (cursor.peek() === '#') cursor.skipWhile(/[^\n]/);
      if (cursor.peek() !== '\n') return;
      cursor.advance();
      this.#keyAllowed ||= this.#level === 0;
    }
  }

  #scanBlockIndicator(type: 'entry' | 'key' | 'value', what: string): void {
    if (this.#level === 0 && !this.#keyAllowed) this.#cursor.fail(`${what} are not allowed in this context`);
    this.#openBlock(type === 'entry' ? 'blockSequence' : 'blockMapping', this.#cursor.mark(), this.#queue.length);
    this.#emitIndicator(type, type === 'entry' || this.#level === 0);
  }

  #scanValue(): void {
    const token = this.#liveCandidate(this.#level)?.token;
    if (!token) {
      this.#scanBlockIndicator('value', 'mapping values');
      return;
    }
    const position = this.#queue.indexOf(token);
    this.#queue.splice(position, 0, { ...token, type: 'key' });
    this.#openBlock('blockMapping', token, position);
    this.#candidates[this.#level] = undefined;
    this.#emitIndicator('value', false);
  }

  #scanBoundary(): void {
    const cursor = this.#cursor;
    const isEnd = cursor.peek() === '';
    if (isEnd && cursor.column > 0) cursor.line++;
    this.#closeBlocks(-1);
    this.#dropCandidate();
    this.#emit(isEnd ? 'end' : 'marker');
    if (isEnd) this.#candidates.fill(undefined);
    cursor.skipWhile(/\S/);
    this.#keyAllowed = false;
  }

  #scanBracket(bracket: '[' | ']' | '{' | '}'): void {
    if (bracket === ']' || bracket === '}') {
      this.#dropCandidate();
      if (this.#level > 0) this.#candidates.pop();
      this.#emit(bracket);
      this.#keyAllowed = false;
    } else {
      this.#emitNode(bracket);
      this.#candidates.push(undefined);
      this.#keyAllowed = true;
    }
    this.#cursor.advance();
  }

  #scanScalar(character: string): void {
    const cursor = this.#cursor;
    if ('|>'.includes(character) && this.#level === 0) {
      this.#dropCandidate();
      this.#emit('scalar');
      skipBlock(cursor, this.#indent);
      this.#keyAllowed = true;
      return;
    }
    if ('\t|>%@`'.includes(character))
      cursor.fail('found character that cannot start any token', {
        what: 'scanning for the next token',
        from: cursor.mark(),
      });
    this.#emitNode('&!'.includes(character) ? 'property' : 'scalar');
    if ('*&'.includes(character)) skipAnchor(cursor);
    else if (character === '!') cursor.skipWhile(/\S/);
    else if (`'"`.includes(character)) skipQuoted(cursor);
    else this.#keyAllowed = skipPlain(cursor, this.#indent, this.#level > 0);
  }

  #scan(): void {
    const cursor = this.#cursor;
    this.#skipToToken();
    this.#closeBlocks(cursor.column);
    const character = cursor.peek();
    const standsAlone = cursor.isSpaceOrEnd(1);
    if (character === '' || cursor.isAtDocumentMarker()) this.#scanBoundary();
    else if (character === '%' && cursor.column === 0) cursor.skipWhile(/[^\n]/);
    else if (character === '[' || character === ']' || character === '{' || character === '}')
      this.#scanBracket(character);
    else if (character === ',') this.#emitIndicator(',', true);
    else if (character === '-' && standsAlone) this.#scanBlockIndicator('entry', 'block sequence entries');
    else if (character === '?' && (standsAlone || this.#level > 0)) this.#scanBlockIndicator('key', 'mapping keys');
    else if (character === ':' && (standsAlone || this.#level > 0)) this.#scanValue();
    else this.#scanScalar(character);
  }
}
