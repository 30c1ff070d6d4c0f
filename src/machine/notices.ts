/** What the trainer has to say of something that happens behind the scenes on a machine, such as a daemon's start. */
export class Notices {
  readonly #told = new Set<string>();
  readonly #listeners: ((text: string) => void)[] = [];

  /** Says a text only once, however often a crashing daemon comes to it. */
  tell(text: string): void {
    if (this.#told.has(text)) return;
    this.#told.add(text);
    for (const listener of this.#listeners) listener(text);
  }

  listen(listener: (text: string) => void): void {
    this.#listeners.push(listener);
  }
}
