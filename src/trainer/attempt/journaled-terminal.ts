import { fnv32 } from '../../base/random.ts';
import type { EditRequest, EditResult, LineRequest, LineResult, Stream, Terminal } from '../../shell/terminal.ts';
import type { World } from '../../world/world.ts';
import type { Journal, JournalEntry } from '../history/records.ts';

type Answer = Exclude<JournalEntry, { kind: 'interrupt' }>;
type Unstamped<Entry> = Entry extends Answer ? Omit<Entry, 'time' | 'seen'> : never;

/**
 * Stands between a world and the learner's terminal. It first answers from the journal, in silence, which brings the
 * world back to where it was; from then on it asks the learner, and adds each answer to the journal.
 */
export class JournaledTerminal implements Terminal {
  readonly interactive = true;
  /** Whether the replay gave other output than was once seen, as it may after an update of the trainer. */
  hasDiverged = false;
  readonly #live: Terminal;
  readonly #world: World;
  readonly #journal: Journal;
  readonly #beforeEntry: () => Promise<void>;
  /** The next entry to replay; undefined once the replay is over. */
  #cursor: number | undefined = 0;
  /** Both count from the last answer. */
  #seen = 0;
  #pauses = 0;

  constructor(live: Terminal, world: World, journal: Journal, beforeEntry: () => Promise<void>) {
    this.#live = live;
    this.#world = world;
    this.#journal = journal;
    this.#beforeEntry = beforeEntry;
  }

  get isReplaying(): boolean {
    return this.#cursor !== undefined;
  }

  write(text: string, stream: Stream): void {
    this.#seen = fnv32(`${this.#seen}${text}`);
    if (!this.isReplaying) this.#live.write(text, stream);
  }

  clear(): void {
    if (!this.isReplaying) this.#live.clear();
  }

  async readLine(request: LineRequest): Promise<LineResult> {
    const entry = await this.#replay('line', 'cancel', 'end');
    if (entry?.kind === 'line') return { kind: 'line', text: entry.text };
    if (entry) return { kind: entry.kind === 'end' ? 'end' : 'interrupt' };
    const result = await this.#live.readLine(request);
    this.#record(result.kind === 'interrupt' ? { kind: 'cancel' } : result);
    return result;
  }

  async edit(request: EditRequest): Promise<EditResult> {
    const entry = await this.#replay('saved', 'failed', 'unchanged');
    if (entry) return entry.kind === 'saved' || entry.kind === 'failed' ? entry : { kind: 'unchanged' };
    const result = await this.#live.edit(request);
    this.#record(result);
    return result;
  }

  async page(text: string): Promise<void> {
    if (await this.#replay('paged')) return;
    await this.#live.page(text);
    this.#record({ kind: 'paged' });
  }

  async pause(milliseconds: number): Promise<'continue' | 'interrupt'> {
    const pauses = this.#pauses++;
    if (this.#cursor !== undefined) {
      const entry = this.#journal.entries[this.#cursor];
      if (entry?.kind === 'interrupt') {
        if (entry.pauses > pauses) return 'continue';
        this.#cursor++;
        return 'interrupt';
      }
      if (milliseconds === 0 || this.#world.clock.now() < (entry ?? this.#journal).time) return 'continue';
      // The watch was still running when the trainer closed, or it should have ended by now.
      if (entry) this.hasDiverged = true;
      else this.#cursor = undefined;
      if (entry) return 'interrupt';
    }
    const outcome = await this.#live.pause(milliseconds);
    if (outcome === 'interrupt') this.#journal.entries.push({ kind: 'interrupt', pauses });
    return outcome;
  }

  /** The next answer of a fitting kind, at its time. Any before it no longer have a question, and are passed over. */
  async #replay(...kinds: Answer['kind'][]): Promise<Answer | undefined> {
    if (this.isReplaying) await this.#beforeEntry();
    while (this.#cursor !== undefined) {
      const entry = this.#journal.entries[this.#cursor++];
      if (!entry) {
        await this.#world.advanceTo(this.#journal.time);
        this.#cursor = undefined;
      } else if (entry.kind !== 'interrupt' && kinds.includes(entry.kind)) {
        this.hasDiverged ||= entry.seen !== this.#seen;
        await this.#world.advanceTo(entry.time);
        Object.assign(entry, this.#stamp());
        return entry;
      } else {
        this.hasDiverged = true;
        if (entry.kind === 'line') return this.#standIn(kinds);
      }
    }
    return undefined;
  }

  /** An editor or a pager opens where none did before. It is closed, so that the later lines are not lost. */
  #standIn(kinds: Answer['kind'][]): Answer {
    const entry: Answer = { kind: kinds.includes('paged') ? 'paged' : 'unchanged', ...this.#stamp() };
    this.#journal.entries.splice((this.#cursor ?? 1) - 1, 0, entry);
    return entry;
  }

  #record(answer: Unstamped<Answer>): void {
    this.#journal.entries.push({ ...answer, ...this.#stamp() });
  }

  #stamp(): { time: number; seen: number } {
    const stamp = { time: this.#world.clock.now(), seen: this.#seen };
    this.#seen = 0;
    this.#pauses = 0;
    return stamp;
  }
}
