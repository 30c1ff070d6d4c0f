import { YamlError } from '../error.ts';

/** Lines and columns count from 0. */
export interface Mark {
  index: number;
  line: number;
  column: number;
}

/** Newer releases of go-yaml word the same facts at greater length, so they are kept apart from the message. */
export class YamlSyntaxError extends YamlError {
  readonly problem: string;
  readonly at: Mark;
  /** What was being read, such as `parsing a block mapping`, and where that starts. */
  readonly during: Activity | undefined;

  /** go-yaml names no line where its count is 0. */
  constructor(line: number, problem: string, at: Mark, during?: Activity) {
    super(`yaml: ${line > 0 ? `line ${line}: ` : ''}${problem}`);
    this.problem = problem;
    this.at = at;
    this.during = during;
  }
}

export interface Activity {
  what: string;
  from: Mark;
}

/** A place in a text whose lines end in `\n`. */
export class Cursor implements Mark {
  index = 0;
  line = 0;
  column = 0;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  /** Empty at the end. */
  peek(ahead = 0): string {
    return this.#text.charAt(this.index + ahead);
  }

  isOneOf(characters: string, ahead = 0): boolean {
    return this.peek(ahead) !== '' && characters.includes(this.peek(ahead));
  }

  isSpaceOrEnd(ahead = 0): boolean {
    return ' \t\n'.includes(this.peek(ahead));
  }

  isAtDocumentMarker(): boolean {
    return (
      this.column === 0 &&
      ['---', '...'].some((marker) => this.#text.startsWith(marker, this.index)) &&
      this.isSpaceOrEnd(3)
    );
  }

  advance(): void {
    const isLineEnd = this.peek() === '\n';
    this.line += isLineEnd ? 1 : 0;
    this.column = isLineEnd ? 0 : this.column + 1;
    this.index++;
  }

  skipWhile(pattern: RegExp): void {
    while (pattern.test(this.peek())) this.advance();
  }

  mark(): Mark {
    return { index: this.index, line: this.line, column: this.column };
  }

  fail(problem: string, during?: Activity): never {
    throw new YamlSyntaxError(this.line > 0 ? this.line + 1 : 0, problem, this.mark(), during);
  }
}
