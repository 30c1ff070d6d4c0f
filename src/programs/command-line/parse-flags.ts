import { goQuote } from '../../base/go-format.ts';
import { cut, messageOf } from '../../base/text.ts';
import { type AnyCommand, type Call, CommandLineError, flagsOf, type NamedFlag } from './command.ts';
import { refuseLackingFlag, type Surface } from './surface.ts';

export interface ParsedCall extends Call {
  /** The flags on the command line, in the order of their first use. */
  readonly used: readonly NamedFlag[];
  /** Each use of a flag in its long form, such as `--namespace=shop`. */
  readonly spelledOut: readonly string[];
}

/** Reads the words after a command's name as pflag does. */
class FlagParser {
  readonly #path: readonly AnyCommand[];
  readonly #real: Surface;
  readonly #declared: readonly NamedFlag[];
  /** Last word first. */
  readonly #unread: string[];
  readonly #values = new Map<NamedFlag, unknown>();
  readonly #spelledOut: string[] = [];

  constructor(path: readonly AnyCommand[], words: readonly string[], real: Surface) {
    this.#path = path;
    this.#real = real;
    this.#declared = flagsOf(path);
    this.#unread = words.toReversed();
  }

  parse(): ParsedCall {
    const args: string[] = [];
    let dashAt: number | undefined;
    let flagsEnded = false;
    for (let word = this.#unread.pop(); word !== undefined; word = this.#unread.pop()) {
      if (flagsEnded || word.length < 2 || !word.startsWith('-')) {
        args.push(word);
        flagsEnded ||= this.#path.at(-1)?.flagsFirst === true;
      } else if (word === '--') {
        dashAt = args.length;
        flagsEnded = true;
      } else if (word.startsWith('--')) this.#readLong(word);
      else this.#readShort(word.slice(1));
    }
    const used = [...this.#values.keys()];
    const flags = Object.fromEntries(this.#declared.map((each) => [each.key, this.#values.get(each) ?? each.default]));
    const [root] = this.#path;
    const visible = new Set(this.#declared.filter(({ owner }) => owner === root).map(({ key }) => key));
    const inherited = Object.fromEntries(
      Object.entries(root?.persistentFlags ?? {}).map(([key, declared]) => [
        key,
        visible.has(key) ? flags[key] : declared.default,
      ]),
    );
    return {
      args,
      dashAt,
      flags,
      inherited,
      used,
      spelledOut: this.#spelledOut,
      given: (key) => used.some((each) => each.key === key),
    };
  }

  #readLong(word: string): void {
    if (word[2] === '-' || word[2] === '=') this.#fail(`bad flag syntax: ${word}`);
    const [typed, afterEquals] = cut(word.slice(2), '=');
    // The Kubernetes tools read an underscore in a flag's name as a dash.
    const name = typed.replaceAll('_', '-');
    const declared =
      this.#declared.find((each) => each.name === name) ?? this.#unknown(`--${name}`, `unknown flag: --${typed}`);
    const text = afterEquals ?? declared.bare ?? this.#unread.pop();
    this.#set(declared, text ?? this.#fail(`flag needs an argument: ${word}`));
  }

  #readShort(letters: string): void {
    for (let index = 0; index < letters.length; index++) {
      const where = `'${letters[index]}' in -${letters.slice(index)}`;
      const declared =
        this.#declared.find(({ short }) => short === letters[index]) ??
        this.#unknown(`-${letters[index]}`, `unknown shorthand flag: ${where}`);
      const rest = letters.slice(index + 1);
      const afterEquals = rest.length > 1 && rest.startsWith('=') ? rest.slice(1) : undefined;
      if (afterEquals === undefined && declared.bare !== undefined) {
        this.#set(declared, declared.bare);
        continue;
      }
      const text = afterEquals ?? (rest || this.#unread.pop());
      this.#set(declared, text ?? this.#fail(`flag needs an argument: ${where}`));
      return;
    }
  }

  #set(declared: NamedFlag, text: string): void {
    this.#spelledOut.push(`--${declared.name}=${text}`);
    try {
      const value = declared.parse(text);
      const before = this.#values.get(declared);
      this.#values.set(declared, Array.isArray(before) ? before.concat(value) : value);
    } catch (error) {
      const spelling = declared.short ? `-${declared.short}, --${declared.name}` : `--${declared.name}`;
      this.#fail(`invalid argument ${goQuote(text)} for "${spelling}" flag: ${messageOf(error)}`);
    }
  }

  #unknown(spelling: string, message: string): never {
    refuseLackingFlag(this.#real, this.#path, spelling);
    this.#fail(message);
  }

  #fail(message: string): never {
    throw new CommandLineError('flag', message, this.#path);
  }
}

export function parseFlags(path: readonly AnyCommand[], words: readonly string[], real: Surface = {}): ParsedCall {
  return new FlagParser(path, words, real).parse();
}
