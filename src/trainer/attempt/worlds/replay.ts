import { MINUTE } from '../../../base/clock.ts';
import { FIRST_SHELL, type Input, type Journal, type JournalEntry } from '../../history/records.ts';
import type { JournaledWorld } from './journaled-world.ts';

export interface ReplayResult {
  /** False where the output was other than before, as it may be after an update of the trainer. */
  isSame: boolean;
  /** Whether the journal ended in the middle of a command, which was stopped there. */
  wasCutOff: boolean;
}

export interface ReplayObserver {
  /** Gets the number of entries done. It may let keys in, and ends the replay by throwing. */
  betweenSteps(done: number): Promise<void>;
  /** The world is as it was just before this entry. */
  beforeEntry?(index: number): void;
}

const NOT_RECORDED: Input = { kind: 'download', result: { outcome: 'refused', reason: 'it was not in the journal' } };
const WAYS_TO_CLOSE: readonly Input[] = [{ kind: 'unchanged' }, { kind: 'paged' }, NOT_RECORDED];

class Replay {
  isSame = true;
  done = 0;
  readonly #target: JournaledWorld;
  readonly #observer: ReplayObserver;

  constructor(target: JournaledWorld, observer: ReplayObserver) {
    this.#target = target;
    this.#observer = observer;
  }

  async enter(entry: JournalEntry): Promise<void> {
    const { shell = FIRST_SHELL, pauses = 0 } = entry;
    await this.continuePauses(pauses);
    if (entry.kind !== 'interrupt') {
      await this.finishCommand(shell, entry.time);
      if (entry.kind === 'line') await this.#closeUnexpected(shell, entry.time);
      this.isSame &&= entry.seen === this.#target.seen;
      await this.advanceTo(entry.time);
    }
    this.#observer.beforeEntry?.(this.done);
    if (!(await this.#target.apply(shell, entry))) this.isSame = false;
    await this.#observer.betweenSteps(++this.done);
  }

  async continuePauses(count: number): Promise<void> {
    for (let left = count; left > 0 && this.#target.nextPause(); left--) {
      await this.#target.continuePause();
      await this.#observer.betweenSteps(this.done);
    }
  }

  /** A command that had ended by this time may pause more often than it did. One that would wait on is stopped. */
  async finishCommand(shell: number, time: number): Promise<void> {
    const target = this.#target;
    for (let request = target.requestOf(shell); request?.kind === 'pause'; request = target.requestOf(shell)) {
      const isOverdue = request.milliseconds > 0 && target.world.clock.now() >= time;
      if (isOverdue) await target.apply(shell, { kind: 'interrupt' });
      else await this.continuePauses(1);
    }
  }

  async advanceTo(time: number): Promise<void> {
    const { world } = this.#target;
    while (time - world.clock.now() > MINUTE) {
      await world.advanceTo(world.clock.now() + MINUTE);
      await this.#observer.betweenSteps(this.done);
    }
    await world.advanceTo(time);
  }

  /** An editor, a pager or a download has begun where none did before. It is ended, so that the later lines are not lost. */
  async #closeUnexpected(shell: number, time: number): Promise<void> {
    for (const input of WAYS_TO_CLOSE) {
      this.#observer.beforeEntry?.(this.done);
      if (!(await this.#target.apply(shell, input))) continue;
      this.isSame = false;
      await this.finishCommand(shell, time);
      return this.#closeUnexpected(shell, time);
    }
  }
}

/** Brings a fresh world to where a journal ends. No command is left running. */
export async function replay(
  target: JournaledWorld,
  { entries, time, seen, stoppedAfter }: Journal,
  observer: ReplayObserver,
): Promise<ReplayResult> {
  const run = new Replay(target, observer);
  for (const entry of entries) await run.enter(entry);
  await run.continuePauses(stoppedAfter ?? 0);
  const wasCutOff = stoppedAfter !== undefined && target.paused.length + target.downloads.size > 0;
  for (const shell of target.downloads.keys()) await target.apply(shell, { kind: 'interrupt' });
  for (const { shell } of target.paused) {
    if (wasCutOff) await target.apply(shell, { kind: 'interrupt' });
    await run.finishCommand(shell, time);
  }
  const isSame = run.isSame && (seen === undefined || seen === target.seen);
  await run.advanceTo(time);
  return { isSame, wasCutOff };
}
