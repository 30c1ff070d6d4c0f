import type { World } from '../../world/world.ts';
import type { Platform } from '../platform.ts';

/** Keeps a world's clock in step with real time while its shell waits for the learner. */
export class WorldPace {
  readonly #world: World;
  readonly #platform: Platform;
  #since: number | undefined;
  #moving = Promise.resolve();

  constructor(world: World, platform: Platform) {
    this.#world = world;
    this.#platform = platform;
  }

  /** Real time counts from now. What has passed since it last did is dropped. */
  start(): void {
    this.#since = this.#platform.elapsed();
  }

  /** One move at a time: a line that is entered during a move waits for it. */
  catchUp(): Promise<void> {
    if (this.#since === undefined) return this.#moving;
    const passed = Math.floor(this.#platform.elapsed() - this.#since);
    this.#since += passed;
    const move = this.#moving.then(() => this.#world.advanceTo(this.#world.clock.now() + passed));
    this.#moving = move.catch(() => {});
    return move;
  }

  stop(): Promise<void> {
    const move = this.catchUp();
    this.#since = undefined;
    return move;
  }
}
