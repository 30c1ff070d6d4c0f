import { NotSimulated } from '../../../base/not-simulated.ts';
import { UsageError } from '../../options.ts';
import { Pattern } from '../../regex/pattern.ts';
import { RegexFault } from '../../regex/tree.ts';
import { Scanner } from '../../scanner.ts';
import type { Work } from '../../work.ts';
import { parseReplacement, readEscaped } from './replacement.ts';
import { type Address, type Command, ScriptFault, type Substitution } from './script.ts';

const PLAIN_COMMANDS = '=dDgGhHnNpPxzF';

/** One `-e` expression, or one `-f` file. */
export interface ScriptSource {
  text: string;
  path?: string;
}

/** Reads a script as GNU sed does, and names its first fault in the same words. */
export class ScriptParser {
  readonly #commands: Command[] = [];
  readonly #openBlocks: Command[] = [];
  readonly #dialect: 'basic' | 'extended';
  readonly #work: Work;
  #scanner = new Scanner('');
  /** An `a`, `i` or `c` whose text goes on in the next expression. */
  #unfinished: Command | undefined;

  constructor(dialect: 'basic' | 'extended', work: Work) {
    this.#dialect = dialect;
    this.#work = work;
  }

  parse(sources: readonly ScriptSource[]): Command[] {
    for (const [index, { text, path }] of sources.entries()) {
      this.#scanner = new Scanner(text);
      try {
        this.#readSource(index === sources.length - 1);
      } catch (error) {
        if (!(error instanceof ScriptFault || error instanceof RegexFault)) throw error;
        const { position } = this.#scanner;
        const line = text.slice(0, Math.max(0, position - 1)).split('\n').length;
        const place = path ? `file ${path} line ${line}` : `-e expression #${index + 1}, char ${position}`;
        throw new UsageError(`${place}: ${error.message}`);
      }
    }
    for (const command of this.#commands.filter(({ name }) => 'btT'.includes(name))) this.#aim(command);
    return this.#commands;
  }

  #aim(jump: Command): void {
    const label = jump.argument;
    const index = this.#commands.findIndex(({ name, argument }) => name === ':' && argument === label);
    if (label && index < 0) throw new UsageError(`can't find label for jump to \`${label}'`);
    jump.target = label ? index : this.#commands.length;
  }

  #readSource(isLast: boolean): void {
    const scanner = this.#scanner;
    if (this.#unfinished) this.#readText(this.#unfinished);
    for (scanner.take(/[\s;]*/y); !scanner.isAtEnd; scanner.take(/[\s;]*/y)) this.#readCommand();
    if (!isLast) return;
    if (this.#unfinished?.argument === '' && scanner.text.trim() === `${this.#unfinished.name}\\`)
      throw new ScriptFault("expected \\ after `a', `c' or `i'");
    scanner.position = 0;
    if (this.#openBlocks.length > 0) throw new ScriptFault("unmatched `{'");
  }

  #readCommand(): void {
    const scanner = this.#scanner;
    const from = this.#address();
    const hasComma = from && scanner.take(/[ \t]*,[ \t]*/y);
    const to = hasComma ? this.#address() : undefined;
    if (hasComma && !to) this.#refuseNext("unexpected `,'");
    const isNegated = scanner.take(/[ \t]*![ \t]*/y) !== undefined;
    scanner.take(/[ \t]*/y);
    const name = scanner.next();
    if (from?.kind === 'line' && from.number === 0 && to?.kind !== 'match')
      throw new ScriptFault('invalid usage of line address 0');
    if (name === undefined) throw new ScriptFault('missing command');
    const command: Command = { name, from, to, isNegated, argument: '' };
    this.#commands.push(command);
    this.#readArgument(command);
  }

  #readArgument(command: Command): void {
    const scanner = this.#scanner;
    const { name } = command;
    if (name === '{') this.#openBlocks.push(command);
    else if (name === '}') {
      const block = this.#openBlocks.pop();
      if (!block || command.from) throw new ScriptFault("unexpected `}'");
      block.target = this.#commands.length;
      this.#end();
    } else if (name === '#') scanner.take(/.*/y);
    else if (name === 's') command.substitution = this.#substitution();
    else if (name === 'y') command.translation = this.#translation();
    else if (name === 'e') throw new NotSimulated("sed's e command", 'pipe the output to sh');
    else if ('aic'.includes(name)) {
      scanner.take(/[ \t]*/y);
      if (scanner.isAtEnd) throw new ScriptFault("expected \\ after `a', `c' or `i'");
      scanner.take(/\\\n?/y);
      this.#readText(command);
    } else if ('rRwW'.includes(name)) command.argument = this.#path();
    else if (':btT'.includes(name)) {
      command.argument = scanner.take(/[ \t]*[^\s;}]*/y)?.trim() ?? '';
      if (name === ':' && !command.argument) throw new ScriptFault('":" lacks a label');
    } else if ('lqQ'.includes(name)) {
      if (command.to && name !== 'l') throw new ScriptFault('command only uses one address');
      command.argument = scanner.take(/[ \t]*\d+/y) ?? '';
      this.#end();
    } else if (PLAIN_COMMANDS.includes(name)) this.#end();
    else throw new ScriptFault(`unknown command: \`${name}'`);
  }

  #refuseNext(complaint: string): never {
    this.#scanner.next();
    throw new ScriptFault(complaint);
  }

  #end(complaint = 'extra characters after command'): void {
    this.#scanner.take(/[ \t]*/y);
    if (!this.#scanner.isAtEnd && !this.#scanner.peek(/[;\n}#]/y)) this.#refuseNext(complaint);
  }

  #path(): string {
    const path = this.#scanner.take(/.*/y)?.trimStart();
    if (!path) throw new ScriptFault('missing filename in r/R/w/W commands');
    return path;
  }

  #readText(command: Command): void {
    const scanner = this.#scanner;
    this.#unfinished = scanner.isAtEnd ? command : undefined;
    if (scanner.isAtEnd) return;
    while (!scanner.isAtEnd && !scanner.take('\n')) {
      if (scanner.take(/\\$/y)) this.#unfinished = command;
      else command.argument += scanner.take('\\') ? readEscaped(scanner) : scanner.next();
    }
    command.argument += '\n';
  }

  /** In an expression, a delimiter between square brackets is a plain character. */
  #through(delimiter: string | undefined, part: 'expression' | 'text', subject: string): string {
    const scanner = this.#scanner;
    let text = '';
    for (;;) {
      const set = part === 'expression' ? scanner.take(/\[\^?\]?(?:\[:\w+:\]|(?!\[:\w+:\])[^\]\n])*\]/y) : undefined;
      if (!set && part === 'expression' && delimiter !== '[' && scanner.peek('[')) scanner.take(/.*/y);
      const piece = set ?? scanner.take(/\\.|[^\n]/suy);
      if (piece === undefined) throw new ScriptFault(`unterminated ${subject}`);
      if (piece === delimiter) return text;
      text += piece === `\\${delimiter}` && delimiter !== '&' ? delimiter : piece;
    }
  }

  #pattern(source: string, flags: string): Pattern | undefined {
    if (source === '') return undefined;
    const [ignoresCase, isMultiline] = [/i/i.test(flags), /m/i.test(flags)];
    return new Pattern(
      source,
      { dialect: this.#dialect, ignoresCase, isMultiline, hasCharacterEscapes: true },
      this.#work,
    );
  }

  #address(): Address | undefined {
    const scanner = this.#scanner;
    if (scanner.take('$')) return { kind: 'last' };
    const numbers = scanner.take(/\d+(~\d+)?|[+~]\d+/y);
    if (numbers?.startsWith('+')) return { kind: 'more', count: Number(numbers) };
    if (numbers?.startsWith('~')) return { kind: 'multiple', of: Number(numbers.slice(1)) };
    if (numbers) {
      const [first = 0, step] = numbers.split('~').map(Number);
      return step ? { kind: 'step', first, step } : { kind: 'line', number: first };
    }
    const delimiter = scanner.take(/\/|\\./y)?.at(-1);
    if (!delimiter) return undefined;
    const source = this.#through(delimiter, 'expression', 'address regex');
    return { kind: 'match', pattern: this.#pattern(source, scanner.take(/[ \tIM]*/y) ?? '') };
  }

  #substitution(): Substitution {
    const scanner = this.#scanner;
    const delimiter = scanner.next();
    const source = this.#through(delimiter, 'expression', "`s' command");
    const replacement = parseReplacement(this.#through(delimiter, 'text', "`s' command"));
    const flags = scanner.take(/[gpiImMe\d ]*/y) ?? '';
    const [, twice] = /([gp]).*\1/.exec(flags) ?? [];
    if (twice) throw new ScriptFault(`multiple \`${twice}' options to \`s' command`);
    const first = Number(/\d+/.exec(flags)?.[0] ?? 1);
    if (first === 0) throw new ScriptFault("number option to `s' command may not be zero");
    const path = scanner.take('w') && this.#path();
    this.#end("unknown option to `s'");
    if (flags.includes('e')) throw new NotSimulated("the e flag of sed's s command", 'pipe the output to sh');
    scanner.take(';');
    const pattern = this.#pattern(source, flags);
    const missing = replacement.findLast((part) => pattern && typeof part === 'number' && part > pattern.groupCount);
    if (missing) throw new ScriptFault(`invalid reference \\${missing} on \`s' command's RHS`);
    return { pattern, replacement, first, isGlobal: flags.includes('g'), prints: flags.includes('p'), path };
  }

  #translation(): Map<string, string> {
    const delimiter = this.#scanner.next();
    const readSide = (): string[] => {
      const side = new Scanner(this.#through(delimiter, 'text', "`y' command"));
      const characters: string[] = [];
      while (!side.isAtEnd) characters.push(side.take('\\') ? readEscaped(side) : (side.next() ?? ''));
      return characters;
    };
    const [from, to] = [readSide(), readSide()];
    if (from.length !== to.length) throw new ScriptFault("strings for `y' command are different lengths");
    this.#end();
    return new Map(from.map((character, index) => [character, to[index] ?? '']));
  }
}
