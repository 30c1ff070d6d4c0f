import type { EditRequest, LineRequest } from '../../shell/terminal.ts';
import type { CommandEntry, OutputPart, TaskRecord } from '../history/records.ts';
import { Scrollback } from './scrollback.ts';

/** An attempt is saved after each command, so one flood of output must not slow all that follow. */
const STORED_CHARACTERS = 64 * 1024;
const CUT_NOTE: OutputPart = { stream: 'trainer', text: '[The rest of this output was not stored.]\n' };

function toTenths(seconds: number): number {
  return Math.round(seconds * 10) / 10;
}

/** Writes what happens in a task both to its terminal and to its record. */
export class Transcript {
  readonly scrollback: Scrollback;
  readonly #task: TaskRecord;
  #running: { entry: CommandEntry; room: number } | undefined;
  #word: CommandEntry | undefined;

  constructor(task: TaskRecord) {
    this.#task = task;
    this.scrollback = new Scrollback(task.transcript);
  }

  /** The time spent on the task so far. */
  get at(): number {
    return toTenths(this.#task.seconds);
  }

  lineEntered({ prompt, purpose }: LineRequest, text: string): void {
    if (purpose === 'input') {
      this.write({ stream: 'input', text: `${prompt}${text}\n` });
      return;
    }
    this.scrollback.echo(prompt, text);
    if (purpose === 'continuation' && this.#running) this.#running.entry.text += `\n${text}`;
    else if (text.trim()) this.#running = { entry: this.#add({ prompt, text }), room: STORED_CHARACTERS };
  }

  commandEnded(status?: number): void {
    const entry = this.#running?.entry;
    if (entry) Object.assign(entry, { status, seconds: toTenths(this.at - entry.at) });
    this.#running = undefined;
  }

  wordEntered(prompt: string, text: string): void {
    this.scrollback.echo(prompt, text);
    this.#word = this.#add({ prompt, text, trainerWord: true });
  }

  wordEnded(): void {
    this.#word = undefined;
  }

  /** The trainer speaks. It is stored with the word that asked for it, if any did. */
  say(text: string): void {
    const part: OutputPart = { stream: 'trainer', text: text.endsWith('\n') ? text : `${text}\n` };
    this.scrollback.write(part);
    this.#word?.output.push(part);
  }

  write({ stream, text }: OutputPart): void {
    this.scrollback.write({ stream, text });
    const running = this.#running;
    if (!running || running.room < 0) return;
    const { output } = running.entry;
    const [kept, last] = [text.slice(0, running.room), output.at(-1)];
    if (last?.stream === stream) last.text += kept;
    else output.push({ stream, text: kept });
    running.room -= text.length;
    if (running.room < 0) output.push(CUT_NOTE);
  }

  /** Of a command that redraws the screen, the last picture is stored. */
  screenCleared(): void {
    this.scrollback.clear();
    if (!this.#running) return;
    this.#running.entry.output = [];
    this.#running.room = STORED_CHARACTERS;
  }

  fileSaved({ path, content }: EditRequest, after: string): void {
    this.#task.transcript.push({ kind: 'edit', at: this.at, path, before: content, after });
  }

  taskReset(): void {
    this.commandEnded();
    this.#task.transcript.push({ kind: 'reset', at: this.at });
  }

  #add(fields: Pick<CommandEntry, 'prompt' | 'text' | 'trainerWord'>): CommandEntry {
    const entry: CommandEntry = { kind: 'command', at: this.at, seconds: 0, ...fields, output: [] };
    this.#task.transcript.push(entry);
    return entry;
  }
}
