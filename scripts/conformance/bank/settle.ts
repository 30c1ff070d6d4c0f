import { SECOND } from '../../../src/base/clock.ts';
import { changes, type Facts, isEmpty } from './facts.ts';

/** A cluster that never stands still is given this many times the quiet period. */
const LONGEST_WAIT = 2;

export interface Patience {
  /** Facts that have not changed for so long are the last word, expected or not. */
  quietSeconds: number;
  /** The expected facts must last so long, since a cluster may only be passing through them. */
  holdSeconds: number;
}

/** Looks again and again, until the facts are as expected or have stopped changing. Gives the last ones. */
export async function settle(
  look: () => Promise<Facts>,
  isExpected: (facts: Facts) => boolean,
  { quietSeconds, holdSeconds }: Patience,
): Promise<Facts> {
  const deadline = Date.now() + LONGEST_WAIT * quietSeconds * SECOND;
  let facts = await look();
  let since = Date.now();
  while (Date.now() < deadline && Date.now() - since < (isExpected(facts) ? holdSeconds : quietSeconds) * SECOND) {
    const latest = await look();
    if (!isEmpty(changes(facts, latest))) since = Date.now();
    facts = latest;
  }
  return facts;
}
