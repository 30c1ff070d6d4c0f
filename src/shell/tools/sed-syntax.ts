// The library lets some broken scripts pass, and names the faults of others in words that no sed uses.

const PLAIN_COMMANDS = '{}=dDgGhHlnNpPqQxzF';

class ScriptFault extends Error {}

/** Reads a script as GNU sed does, as far as its first fault. */
class ScriptReader {
  readonly #script: string;
  position = 0;

  constructor(script: string) {
    this.#script = script;
  }

  readAll(): void {
    for (this.#skip(/[\s;]*/y); this.position < this.#script.length; this.#skip(/[\s;]*/y)) {
      this.#address();
      if (this.#skip(/\s*,\s*/y)) this.#address();
      this.#skip(/[ \t!]*/y);
      this.#command();
    }
  }

  #skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.position;
    const length = pattern.exec(this.#script)?.[0].length ?? 0;
    this.position += length;
    return length > 0;
  }

  #next(): string | undefined {
    return this.position < this.#script.length ? this.#script[this.position++] : undefined;
  }

  /** In an expression, a delimiter between square brackets is a plain character. */
  #through(delimiter: string | undefined, part: 'expression' | 'text', subject: string): void {
    for (;;) {
      if (part === 'expression' && this.#skip(/\[\^?\]?(?:\[:\w+:\]|[^\]\n])*\]/y)) continue;
      const character = this.#next();
      if (character === undefined || character === '\n') throw new ScriptFault(`unterminated ${subject}`);
      if (character === delimiter) return;
      if (character === '\\') this.#next();
    }
  }

  #address(): void {
    if (this.#skip(/\$|[+~]?\d+(~\d+)?/y) || !this.#skip(/\/|\\./y)) return;
    this.#through(this.#script[this.position - 1], 'expression', 'address regex');
    this.#skip(/[IM]*/y);
  }

  #command(): void {
    const command = this.#next();
    if (command === undefined) throw new ScriptFault('missing command');
    if (command === 's' || command === 'y') this.#substitution(command);
    else if ('aic'.includes(command)) this.#skip(/(\\[\s\S]?|[^\n\\])*/y);
    else if ('#rRwWe'.includes(command)) this.#skip(/.*/y);
    else if (':btT'.includes(command)) this.#skip(/[^;\n]*/y);
    else if (!PLAIN_COMMANDS.includes(command)) throw new ScriptFault(`unknown command: \`${command}'`);
    else if (command !== '{') {
      if ('lqQ'.includes(command)) this.#skip(/\s*\d+/y);
      this.#end('extra characters after command');
    }
  }

  #substitution(command: 's' | 'y'): void {
    const [delimiter, subject] = [this.#next(), `\`${command}' command`];
    this.#through(delimiter, command === 's' ? 'expression' : 'text', subject);
    this.#through(delimiter, 'text', subject);
    if (command === 's') this.#skip(/[gpiImMe\d ]*(w.*)?/y);
    this.#end(command === 's' ? "unknown option to `s'" : 'extra characters after command');
  }

  #end(complaint: string): void {
    this.#skip(/[ \t]*/y);
    if (';\n}#'.includes(this.#script[this.position] ?? ';')) return;
    this.position++;
    throw new ScriptFault(complaint);
  }
}

/** The first fault in the scripts of a command line, in GNU sed's words. */
export function sedFault(scripts: readonly string[]): string | undefined {
  for (const [index, script] of scripts.entries()) {
    // The text of `a\` may go on in the next script.
    if (scripts[index - 1]?.endsWith('\\')) continue;
    const reader = new ScriptReader(script);
    try {
      reader.readAll();
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      return `-e expression #${index + 1}, char ${reader.position}: ${error.message}`;
    }
  }
  return undefined;
}
