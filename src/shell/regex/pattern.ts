import type { Work } from '../work.ts';
import { PLACES } from './characters.ts';
import { RegexProgram } from './compiler.ts';
import { RegexParser } from './parser.ts';
import type { RegexNode, Syntax } from './tree.ts';

export interface Match {
  start: number;
  end: number;
  /** Group 0 is the whole match. One that took no part is empty. */
  group(index: number): string;
}

const MOST_REMEMBERED_FORKS = 16_000_000;
const INSTRUCTIONS_A_STEP = 4;
const INSTRUCTIONS_A_BILL = 4096;
const BOUNDS = { word: [PLACES.noWordBefore, PLACES.noWordAfter], line: [PLACES.start, PLACES.end] } as const;

const widthOf = (code = 0): number => (code > 0xffff ? 2 : 1);

function literalPrefix(tree: RegexNode): string {
  let prefix = '';
  for (const item of tree.kind === 'sequence' ? tree.items : []) {
    if (item.kind !== 'character') break;
    prefix += String.fromCodePoint(item.code);
  }
  return prefix;
}

/**
 * A regular expression of grep, sed or awk. A RegExp would not do: POSIX wants the longest match, not the first, and
 * its work must be counted. It backtracks, but tries no fork twice at one place, so `(a+)+$` takes linear time.
 */
export class Pattern {
  readonly groupCount: number;
  readonly #program: RegexProgram;
  readonly #prefix: string;
  readonly #isAnchored: boolean;
  readonly #wantsLongest: boolean;
  readonly #work: Work;
  /** For each fork and place, the number of the search that was last there. */
  #tried = new Uint32Array(0);
  #search = 0;

  constructor(source: string, syntax: Syntax, work: Work) {
    const parser = new RegexParser(source, syntax);
    const tree = parser.parse();
    const [before, after] = syntax.whole ? BOUNDS[syntax.whole] : [];
    const items: RegexNode[] =
      before && after ? [{ kind: 'place', test: before }, tree, { kind: 'place', test: after }] : [tree];
    this.groupCount = parser.groupCount;
    this.#program = new RegexProgram({ kind: 'sequence', items }, parser.groupCount);
    this.#prefix = literalPrefix(tree);
    const [first] = this.#program.instructions;
    this.#isAnchored = first?.op === 'place' && first.test === PLACES.start;
    this.#wantsLongest = syntax.dialect !== 'perl';
    this.#work = work;
    work.spend(10 + 2 * this.#program.instructions.length);
  }

  test(text: string): boolean {
    return this.#find(text, 0, false) !== undefined;
  }

  find(text: string, from = 0): Match | undefined {
    const slots = this.#find(text, from, this.#wantsLongest);
    if (!slots) return undefined;
    this.#work.spend(4);
    const [start = 0, end = 0] = slots;
    const group = (index: number): string =>
      (slots[2 * index + 1] ?? -1) < 0 ? '' : text.slice(slots[2 * index], slots[2 * index + 1]);
    return { start, end, group };
  }

  /** Every match, but for an empty one that touches the match before it. */
  *findAll(text: string): Generator<Match> {
    let previousEnd = -1;
    for (let from = 0; from <= text.length; ) {
      const match = this.find(text, from);
      if (!match) return;
      if (match.end > previousEnd) yield match;
      previousEnd = match.end;
      from = match.end > match.start ? match.end : match.end + widthOf(text.codePointAt(match.end));
    }
  }

  /** `replacement` gives undefined to leave a match as it is. */
  replace(text: string, most: number, replacement: (match: Match, ordinal: number) => string | undefined): string {
    let [result, copied, ordinal] = ['', 0, 0];
    for (const match of this.findAll(text)) {
      const inserted = replacement(match, ++ordinal) ?? match.group(0);
      this.#work.spend(3 + inserted.length / 16);
      result += text.slice(copied, match.start) + inserted;
      copied = match.end;
      if (ordinal >= most) break;
    }
    return result + text.slice(copied);
  }

  #find(text: string, from: number, wantsLongest: boolean): number[] | undefined {
    const { forkCount, slotCount, hasReferences } = this.#program;
    const first = text.indexOf(this.#prefix, from);
    this.#work.spend(0.5 + ((first < 0 ? text.length : first) - from) / 64);
    if (first < 0) return undefined;
    const cells = forkCount * (text.length + 1);
    const remembers = !hasReferences && cells <= MOST_REMEMBERED_FORKS;
    if (remembers && cells > this.#tried.length) this.#tried = new Uint32Array(2 * cells);
    this.#search++;
    const slots = new Array<number>(slotCount).fill(-1);
    for (let start = first; start >= 0; start = text.indexOf(this.#prefix, start + widthOf(text.codePointAt(start)))) {
      slots[0] = start;
      const found = this.#run(text, 0, start, slots, wantsLongest, remembers);
      if (found || start >= text.length || this.#isAnchored) return found;
    }
    return undefined;
  }

  #run(
    text: string,
    entry: number,
    start: number,
    slots: number[],
    wantsLongest: boolean,
    remembers: boolean,
  ): number[] | undefined {
    const { instructions, forkCount } = this.#program;
    // Pairs: an instruction and a place to go on from, or the complement of a slot and the value to put back.
    const pending: number[] = [];
    let best: number[] | undefined;
    let [next, at, unbilled] = [entry, start, 1];
    for (let instruction = instructions[next++]; instruction; instruction = instructions[next++]) {
      if (++unbilled === INSTRUCTIONS_A_BILL) {
        this.#work.spend(unbilled / INSTRUCTIONS_A_STEP);
        unbilled = 0;
      }
      let holds = true;
      switch (instruction.op) {
        case 'character':
        case 'set': {
          const code = text.codePointAt(at);
          holds = code !== undefined && (instruction.op === 'set' ? instruction.test(code) : code === instruction.code);
          at += widthOf(code);
          break;
        }
        case 'fork':
          if (remembers) {
            const cell = at * forkCount + instruction.index;
            holds = this.#tried[cell] !== this.#search;
            this.#tried[cell] = this.#search;
          }
          if (holds) pending.push(instruction.second, at);
          next = instruction.first;
          break;
        case 'jump':
          next = instruction.to;
          break;
        case 'place':
          holds = instruction.test(text, at);
          break;
        case 'save':
          pending.push(~instruction.slot, slots[instruction.slot] ?? -1);
          slots[instruction.slot] = at;
          break;
        case 'advanced':
          holds = slots[instruction.slot] !== at;
          break;
        case 'reference': {
          const end = slots[2 * instruction.index + 1] ?? -1;
          const wanted = text.slice(slots[2 * instruction.index], end);
          const found = text.slice(at, at + wanted.length);
          holds =
            end >= 0 && (instruction.ignoresCase ? found.toLowerCase() === wanted.toLowerCase() : found === wanted);
          this.#work.spendOnBytes(wanted.length);
          at += wanted.length;
          break;
        }
        case 'look': {
          const from = at - instruction.behind;
          const isThere = from >= 0 && this.#run(text, next, from, [...slots], false, false) !== undefined;
          holds = isThere !== instruction.isNegated;
          next = instruction.after;
          break;
        }
        case 'done':
          if (at > (best?.[1] ?? -1)) best = slots.with(1, at);
          if (!wantsLongest || at === text.length) pending.length = 0;
          holds = false;
      }
      while (!holds && pending.length > 0) {
        at = pending.pop() ?? 0;
        next = pending.pop() ?? 0;
        if (next < 0) slots[~next] = at;
        else holds = true;
      }
      if (!holds) break;
    }
    this.#work.spend(unbilled / INSTRUCTIONS_A_STEP);
    return best;
  }
}
