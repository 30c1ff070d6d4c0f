import { Listeners } from '../base/listeners.ts';

/** What the trainer has to say of something that happens behind the scenes on a machine, such as a daemon's start. */
export class Notices {
  readonly listeners = new Listeners<[text: string]>();
  readonly #told = new Set<string>();

  /** Says a text only once, however often a crashing daemon comes to it. */
  tell(text: string): void {
    if (this.#told.has(text)) return;
    this.#told.add(text);
    this.listeners.notify(text);
  }
}
