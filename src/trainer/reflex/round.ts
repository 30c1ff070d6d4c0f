import { toTenths } from '../attempt/command-recorder.ts';
import { faultLine, RequestError } from '../errors.ts';
import type { Scene } from '../grader/scene.ts';
import type { CommandEntry, TaskRecord } from '../history/records.ts';
import type { Settings } from '../history/settings.ts';
import type { Platform } from '../platform.ts';
import { printedBy } from '../review/commands.ts';
import { deal } from './deal.ts';
import { REFLEX_MEMORY, type ReflexMemory, type ReflexOutcome } from './memory.ts';
import type { Reflex } from './reflex.ts';
import type { ReflexTopic } from './reflexes.data.ts';
import { countMet, type ReflexResult, type RoundState } from './result.ts';

export const ROUND_MINUTES = 3;

function lastCommandOf({ transcript }: TaskRecord): CommandEntry | undefined {
  const commands = transcript.filter((entry) => entry.kind === 'command');
  return commands.findLast(({ trainerWord, status }) => !trainerWord && status !== undefined);
}

/** The prompts of one round, and how each went. Each result is saved as it comes. */
export class ReflexRound {
  readonly reflexes: readonly Reflex[];
  readonly #topic: string;
  readonly #settings: Settings;
  readonly #platform: Platform;
  readonly #bestRound: number | undefined;
  #memory: ReflexMemory;
  #results: readonly ReflexResult[] = [];
  #problem: string | undefined;

  /** A given seed means the same round for everyone, whatever they have seen. */
  constructor({ id, prompts }: ReflexTopic, seed: number | undefined, settings: Settings, platform: Platform) {
    this.#topic = id;
    this.#settings = settings;
    this.#platform = platform;
    this.#memory = settings.read(REFLEX_MEMORY);
    this.#bestRound = this.#memory.rounds[id];
    this.reflexes = deal(
      prompts,
      seed === undefined ? this.#memory : REFLEX_MEMORY.initial,
      seed ?? platform.pickSeed(),
    );
  }

  /** Undefined after the last one. */
  get current(): Reflex | undefined {
    return this.reflexes[this.#results.length];
  }

  state(): RoundState {
    const best = this.current && this.#memory.prompts[this.current.id]?.best;
    return { topic: this.#topic, results: this.#results, best, bestRound: this.#bestRound, problem: this.#problem };
  }

  isMet(scene: Scene, task: TaskRecord): boolean {
    const [reflex, last] = [this.current, lastCommandOf(task)];
    if (!reflex || !last) return false;
    const stdout = printedBy(last, 'stdout');
    try {
      return reflex.lack(scene, { text: last.text, stdout }) === undefined;
    } catch (error) {
      this.#platform.onFault?.(error);
      this.#problem = faultLine(error);
      return false;
    }
  }

  /** Ends the current prompt. */
  close(task: TaskRecord, isMet: boolean): ReflexResult | undefined {
    const reflex = this.current;
    if (!reflex) return undefined;
    const seconds = toTenths(task.seconds);
    const pace: ReflexOutcome = seconds > reflex.fairSeconds ? 'slow' : 'quick';
    const result: ReflexResult = {
      text: reflex.question.text,
      outcome: isMet ? pace : 'missed',
      seconds,
      best: this.state().best,
      typed: lastCommandOf(task)?.text,
      shortest: reflex.question.solution,
    };
    this.#results = [...this.#results, result];
    this.#remember(reflex.id, result);
    return result;
  }

  /** The prompt that the end cuts off is missed only if it has had its fair time. */
  end(task: TaskRecord): void {
    if (this.current && task.seconds > this.current.fairSeconds) this.close(task, false);
  }

  #remember(id: string, { outcome, seconds }: ReflexResult): void {
    // Another trainer may have written meanwhile.
    const stored = this.#settings.read(REFLEX_MEMORY);
    const before = stored.prompts[id];
    const best = outcome === 'missed' ? before?.best : Math.min(seconds, before?.best ?? seconds);
    this.#memory = {
      ...stored,
      prompts: { ...stored.prompts, [id]: { ...before, last: outcome, at: this.#platform.now(), best } },
      rounds: { ...stored.rounds, [this.#topic]: Math.max(countMet(this.#results), stored.rounds[this.#topic] ?? 0) },
    };
    try {
      this.#settings.write(REFLEX_MEMORY, this.#memory);
      this.#problem = undefined;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.#problem = `Your times are not saved: ${error.message}.`;
    }
  }
}
