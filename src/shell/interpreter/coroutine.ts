/**
 * Work that takes turns with its owner. Only one of the two runs at a time, so pipes and background jobs are as
 * repeatable as everything else.
 */
export class Coroutine {
  /** Set once the work has ended. */
  status: number | undefined;
  #proceed: () => void;
  #handBack: { resolve(): void; reject(error: unknown): void } | undefined;

  constructor(work: () => Promise<number>) {
    this.#proceed = (): void => {
      work().then(
        (status) => {
          this.status = status;
          this.#handBack?.resolve();
        },
        (error: unknown) => {
          this.status = 1;
          this.#handBack?.reject(error);
        },
      );
    };
  }

  /** For the owner: lets the work run until it parks or ends, and throws what it throws. */
  async resume(): Promise<void> {
    if (this.status !== undefined) return;
    await new Promise<void>((resolve, reject) => {
      this.#handBack = { resolve, reject };
      this.#proceed();
    });
  }

  /** For the work: waits for its next turn. */
  park(): Promise<void> {
    return new Promise((resolve) => {
      this.#proceed = resolve;
      this.#handBack?.resolve();
    });
  }
}
