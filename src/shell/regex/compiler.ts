import { type CharacterTest, fixedWidth, type PlaceTest, RegexFault, type RegexNode } from './tree.ts';

const MOST_INSTRUCTIONS = 100_000;

/** Tries `first`, and on failure `second`. */
type Fork = { op: 'fork'; first: number; second: number; index: number };
type Jump = { op: 'jump'; to: number };

export type Instruction =
  | Fork
  | Jump
  | { op: 'character'; code: number }
  | { op: 'set'; test: CharacterTest }
  | { op: 'place'; test: PlaceTest }
  | { op: 'save'; slot: number }
  /** Fails where a turn of a loop has matched nothing since the slot was saved. */
  | { op: 'advanced'; slot: number }
  | { op: 'reference'; index: number; ignoresCase: boolean }
  /** Its body follows it, and ends with a `done` of its own. */
  | { op: 'look'; isNegated: boolean; behind: number; after: number }
  | { op: 'done' };

/** An expression as instructions. Slots 2n and 2n + 1 hold the start and end of group n. */
export class RegexProgram {
  readonly instructions: Instruction[] = [];
  forkCount = 0;
  slotCount: number;
  hasReferences = false;

  constructor(tree: RegexNode, groupCount: number) {
    this.slotCount = 2 * (groupCount + 1);
    this.#compile(tree);
    this.#add({ op: 'done' });
  }

  get #here(): number {
    return this.instructions.length;
  }

  #add<Added extends Instruction>(instruction: Added): Added {
    if (this.instructions.push(instruction) > MOST_INSTRUCTIONS) throw new RegexFault('Regular expression too big');
    return instruction;
  }

  #fork(): Fork {
    return this.#add<Fork>({ op: 'fork', first: this.#here + 1, second: 0, index: this.forkCount++ });
  }

  #compile(node: RegexNode): void {
    if (node.kind === 'character') this.#add({ op: 'character', code: node.code });
    else if (node.kind === 'set') this.#add({ op: 'set', test: node.test });
    else if (node.kind === 'place') this.#add({ op: 'place', test: node.test });
    else if (node.kind === 'restart') this.#add({ op: 'save', slot: 0 });
    else if (node.kind === 'sequence') for (const item of node.items) this.#compile(item);
    else if (node.kind === 'either') this.#either(node.items);
    else if (node.kind === 'repeat') this.#repeat(node);
    else if (node.kind === 'group') {
      this.#add({ op: 'save', slot: 2 * node.index });
      this.#compile(node.body);
      this.#add({ op: 'save', slot: 2 * node.index + 1 });
    } else if (node.kind === 'reference') {
      this.hasReferences = true;
      this.#add({ op: 'reference', index: node.index, ignoresCase: node.ignoresCase });
    } else {
      const look = this.#add({ op: 'look', isNegated: node.isNegated, behind: node.behind, after: this.#here });
      this.#compile(node.body);
      this.#add({ op: 'done' });
      look.after = this.#here;
    }
  }

  #either(items: readonly RegexNode[]): void {
    const jumps = items.map((item, index) => {
      const fork = index < items.length - 1 ? this.#fork() : undefined;
      this.#compile(item);
      const jump = this.#add<Jump>({ op: 'jump', to: 0 });
      if (fork) fork.second = this.#here;
      return jump;
    });
    for (const jump of jumps) jump.to = this.#here;
  }

  #repeat({ body, min, max, isLazy }: Extract<RegexNode, { kind: 'repeat' }>): void {
    for (let turn = 0; turn < min; turn++) {
      // A body without instructions would let nested counts run unnoticed.
      this.#add({ op: 'jump', to: this.#here + 1 });
      this.#compile(body);
    }
    const forks: Fork[] = [];
    if (Number.isFinite(max)) {
      for (let turn = min; turn < max; turn++) {
        forks.push(this.#fork());
        this.#compile(body);
      }
    } else {
      const start = this.#here;
      forks.push(this.#fork());
      const slot = fixedWidth(body) ? undefined : this.slotCount++;
      if (slot !== undefined) this.#add({ op: 'save', slot });
      this.#compile(body);
      if (slot !== undefined) this.#add({ op: 'advanced', slot });
      this.#add({ op: 'jump', to: start });
    }
    for (const fork of forks) [fork.first, fork.second] = isLazy ? [this.#here, fork.first] : [fork.first, this.#here];
  }
}
