import { unescapeText } from '../../escapes.ts';
import { FileError } from '../../files.ts';
import { UsageError } from '../../options.ts';
import { shellQuote } from '../../quote.ts';
import { Pattern } from '../../regex/pattern.ts';
import { RegexFault } from '../../regex/tree.ts';
import type { ToolRun } from '../tool.ts';
import { type Found, PLAIN_TESTS, VALUED_TESTS } from './tests.ts';

type Step = (found: Found) => boolean | Promise<boolean>;

const PRINTED: Readonly<Record<string, (found: Found) => string | number>> = {
  p: ({ path }) => path,
  f: ({ name }) => name,
  h: ({ path }) => (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.'),
  s: ({ stat }) => stat.size,
  y: ({ type }) => type,
  m: ({ stat }) => stat.mode.toString(8),
  '%': () => '%',
};

/** What follows the paths on find's command line. */
export class FindExpression {
  readonly depths = { '-mindepth': 0, '-maxdepth': Number.POSITIVE_INFINITY };
  /** The commands of `-exec ... +`, which gather their paths and run at the end. */
  readonly batches: { words: string[]; paths: string[] }[] = [];
  visitsFoldersLast = false;
  hasQuit = false;
  readonly apply: Step;
  readonly #tool: ToolRun;
  readonly #words: string[];
  #hasAction = false;

  constructor(words: readonly string[], tool: ToolRun) {
    this.#tool = tool;
    this.#words = [...words];
    const step = words.length > 0 ? this.#either() : (): boolean => true;
    if (this.#words.length > 0) throw new UsageError("you have too many ')'");
    const print = this.#hasAction ? undefined : this.#printer('%p\n');
    this.apply = async (found) => (await step(found)) && !this.hasQuit && (print?.(found) ?? true);
  }

  #take(...wanted: string[]): string | undefined {
    return wanted.includes(this.#words[0] ?? '') ? this.#words.shift() : undefined;
  }

  #valueFor(word: string): string {
    const value = this.#words.shift();
    if (value === undefined) throw new UsageError(`missing argument to \`${word}'`);
    return value;
  }

  #either(): Step {
    const first = this.#both();
    if (!this.#take('-o', '-or')) return first;
    const rest = this.#either();
    return async (found) => (await first(found)) || rest(found);
  }

  #both(): Step {
    const first = this.#one();
    if (['-o', '-or', ')', undefined].includes(this.#words[0])) return first;
    this.#take('-a', '-and');
    const rest = this.#both();
    return async (found) => (await first(found)) && rest(found);
  }

  #one(): Step {
    const { io } = this.#tool;
    const word = this.#words.shift();
    if (word === undefined) throw new UsageError('invalid expression');
    if (word === '!' || word === '-not') {
      const step = this.#one();
      return async (found) => !(await step(found));
    }
    if (word === '(') {
      const step = this.#either();
      if (!this.#take(')'))
        throw new UsageError("invalid expression; I was expecting to find a ')' somewhere but did not see one.");
      return step;
    }
    const plain = PLAIN_TESTS.get(word);
    if (plain) return (found) => plain(found, io);
    return VALUED_TESTS.get(word)?.(this.#valueFor(word), io) ?? this.#action(word);
  }

  #action(word: string): Step {
    this.#hasAction ||= ['-print', '-print0', '-printf', '-exec', '-delete'].includes(word);
    this.visitsFoldersLast ||= word === '-depth' || word === '-delete';
    if (word === '-mindepth' || word === '-maxdepth') this.depths[word] = Number(this.#valueFor(word));
    if (['-mindepth', '-maxdepth', '-depth'].includes(word)) return () => true;
    if (word === '-print' || word === '-print0') return this.#printer(word === '-print' ? '%p\n' : '%p\0');
    if (word === '-printf') return this.#printer(unescapeText(this.#valueFor(word)));
    if (word === '-exec') return this.#command();
    if (word === '-regex') return this.#regex(this.#valueFor(word));
    if (word === '-delete') return (found) => this.#delete(found);
    if (word === '-prune' || word === '-quit') {
      return (found) => {
        found.isPruned = true;
        this.hasQuit = word === '-quit';
        return true;
      };
    }
    if (word.startsWith('-')) throw new UsageError(`the predicate ${word} is unknown or not simulated`);
    throw new UsageError(`paths must precede expression: \`${word}'`);
  }

  /** find's own dialect is the basic one, but for `+` and `?`. */
  #regex(source: string): Step {
    const basic = source.replace(/\\.|\[[^\]]*\]|[+?]/g, (piece) => (piece.length === 1 ? `\\${piece}` : piece));
    try {
      const pattern = new Pattern(basic, { dialect: 'basic', whole: 'line' }, this.#tool.io.work);
      return ({ path }) => pattern.test(path);
    } catch (error) {
      throw error instanceof RegexFault ? new UsageError(error.message) : error;
    }
  }

  #printer(format: string): Step {
    const unknown = format.match(/%.?/gs)?.find((directive) => !PRINTED[directive.slice(1)]);
    if (unknown) throw new UsageError(`${unknown} in -printf is unknown or not simulated`);
    return (found) => {
      this.#tool.output.write(format.replace(/%(.)/g, (_, letter: string) => String(PRINTED[letter]?.(found))));
      return true;
    };
  }

  #delete({ path, type }: Found): boolean {
    const { files } = this.#tool.io;
    const remove = (): boolean => {
      if (type === 'd' && files.list(path).length > 0) throw new FileError('ENOTEMPTY', 'remove', path);
      files.remove(path);
      return true;
    };
    return path === '.' || (this.#tool.attempt(`cannot delete ‘${path}’`, remove) ?? false);
  }

  #command(): Step {
    const words: string[] = [];
    while (!this.#take(';')) {
      if (words.at(-1) === '{}' && this.#take('+')) {
        const paths: string[] = [];
        this.batches.push({ words: words.slice(0, -1), paths });
        return ({ path }) => paths.push(path) > 0;
      }
      words.push(this.#valueFor('-exec'));
    }
    return async ({ path }) => {
      this.#tool.output.flush();
      return (await this.#tool.io.run(shellQuote(words.map((word) => word.split('{}').join(path))))) === 0;
    };
  }
}
