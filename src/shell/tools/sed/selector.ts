import { UsageError } from '../../options.ts';
import type { Pattern } from '../../regex/pattern.ts';
import type { Address, Command } from './script.ts';
import type { SedInput } from './streams.ts';

/** Decides which commands apply to the current line of one input. */
export class Selector {
  readonly #input: SedInput;
  /** For each command whose range has opened, the line where it did. */
  readonly #open = new Map<Command, number>();
  readonly #finished = new Set<Command>();
  #lastPattern: Pattern | undefined;

  constructor(input: SedInput) {
    this.#input = input;
  }

  /** The empty expression stands for the one that was used last. */
  use(pattern: Pattern | undefined): Pattern {
    this.#lastPattern = pattern ?? this.#lastPattern;
    if (!this.#lastPattern) throw new UsageError('-e expression #1, char 0: no previous regular expression');
    return this.#lastPattern;
  }

  isInsideRange(command: Command): boolean {
    return this.#open.has(command);
  }

  async selects(command: Command, text: string): Promise<boolean> {
    const { from, to } = command;
    if (!from) return true;
    if (!to) return this.#matches(from, text);
    const { number } = this.#input;
    if (!this.#open.has(command)) {
      // A numbered line may have gone by while the command was passed over.
      const opens =
        from.kind === 'line' ? number >= from.number && !this.#finished.has(command) : await this.#matches(from, text);
      if (!opens) return false;
      this.#open.set(command, from.kind === 'line' ? from.number : number);
    }
    const start = this.#open.get(command) ?? number;
    const last = lastLineOf(to, start);
    const canCloseHere = to.kind !== 'match' || number > start;
    if (last === undefined ? canCloseHere && (await this.#matches(to, text)) : number >= last) {
      this.#open.delete(command);
      this.#finished.add(command);
    }
    return last === undefined || number <= last || number === start;
  }

  #matches(address: Address, text: string): boolean | Promise<boolean> {
    const { number } = this.#input;
    if (address.kind === 'last') return this.#input.isAtEnd();
    if (address.kind === 'match') return this.use(address.pattern).test(text);
    if (address.kind === 'step') return number >= address.first && (number - address.first) % address.step === 0;
    return address.kind === 'line' && number === address.number;
  }
}

function lastLineOf(end: Address, start: number): number | undefined {
  if (end.kind === 'line') return end.number;
  if (end.kind === 'more') return start + end.count;
  if (end.kind === 'multiple') return end.of > 0 ? Math.ceil(start / end.of) * end.of : start;
  return undefined;
}
