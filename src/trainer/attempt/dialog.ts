import type { Activity } from './live-attempt.ts';

type DialogActivity = Extract<Activity, { kind: 'confirm' | 'page' }>;

/** What a trainer word is waiting for: a yes or a no, or for its pager to be closed. */
export class Dialog {
  activity: DialogActivity | undefined;
  readonly #onChange: () => void;
  #resolve: ((yes: boolean) => void) | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  ask(activity: DialogActivity): Promise<boolean> {
    return new Promise((resolve) => {
      this.activity = activity;
      this.#resolve = resolve;
      this.#onChange();
    });
  }

  answer(yes: boolean): void {
    this.activity = undefined;
    this.#resolve?.(yes);
    this.#onChange();
  }
}
