/** Something real that the trainer lacks. It is never the learner's mistake, and never ignored. */
export class NotSimulated extends Error {
  /** @param nearest What to do in its place, as a clause: `use --force`. */
  constructor(what: string, nearest: string) {
    super(`not simulated: ${what}; ${nearest}`);
  }
}
