import { LimitExceeded } from '../../../base/limits.ts';
import type { Invocation } from '../../program.ts';
import { checkDepth } from './node.ts';

const MOST_STEPS = 2_000_000;

/** What the operators of one run of yq share. */
export class Session {
  readonly io: Invocation;
  /** The keys whose text was decoded and had no final newline, which encoding it again leaves off too. */
  readonly decodedWithoutNewline = new Set<string>();
  #steps = 0;
  #depth = 0;
  #hasWarnedOfMerges = false;

  constructor(io: Invocation) {
    this.io = io;
  }

  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MOST_STEPS) throw new LimitExceeded(`${MOST_STEPS} steps for one expression`);
  }

  /** Runs something that could otherwise call itself without end. */
  nested<T>(action: () => T): T {
    checkDepth(++this.#depth);
    const result = action();
    this.#depth--;
    return result;
  }

  warn(message: string): void {
    this.io.err(`time=${new Date(this.io.now()).toISOString()} level=WARN msg="${message}"\n`);
  }

  warnOfMerges(ending = ''): void {
    if (this.#hasWarnedOfMerges) return;
    this.#hasWarnedOfMerges = true;
    this.warn(
      `--yaml-fix-merge-anchor-to-spec is false; causing merge anchors to override the existing values which isn't to the yaml spec. This flag will default to true in late 2025.${ending}`,
    );
  }
}
