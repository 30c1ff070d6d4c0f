import { escapeByte, markedBytes, markedText } from '../../escapes.ts';
import { LineReader } from '../text-streams.ts';
import type { ToolRun } from '../tool.ts';
import { expandReplacement } from './replacement.ts';
import type { Command, Substitution } from './script.ts';
import { Selector } from './selector.ts';
import type { SedInput, SedOutput } from './streams.ts';

const LISTED_WIDTH = 70;
const STEPS_A_COMMAND = 2;

/** How a cycle ends: with the line printed or not, or by starting again on what is left of it. */
type Ending = 'print' | 'drop' | 'again';

/** The line as `l` shows it. */
function listed(text: string, width: number): string {
  const rows = [''];
  for (const piece of Array.from(markedBytes(text), escapeByte)) {
    const row = rows.pop() ?? '';
    rows.push(...(width > 1 && row.length + piece.length >= width ? [`${row}\\`, piece] : [row + piece]));
  }
  return `${rows.join('\n')}$\n`;
}

export interface EditorSettings {
  commands: readonly Command[];
  isQuiet: boolean;
  lineEnd: string;
  /** Where `w` writes, by path. */
  written: ReadonlyMap<string, SedOutput>;
}

/** Runs a script over one input. */
export class Editor {
  /** Set by `q` and `Q`. */
  exitStatus: number | undefined;
  hold = '';
  readonly #tool: ToolRun;
  readonly #settings: EditorSettings;
  readonly #input: SedInput;
  readonly #output: SedOutput;
  readonly #selector: Selector;
  readonly #readers = new Map<string, LineReader>();
  #line = '';
  #appended: string[] = [];
  #hasReplaced = false;
  /** Whether the line and the hold space came with a line end. */
  #isWhole = true;
  #isHoldWhole = true;

  constructor(tool: ToolRun, settings: EditorSettings, input: SedInput, output: SedOutput) {
    this.#tool = tool;
    this.#settings = settings;
    this.#input = input;
    this.#output = output;
    this.#selector = new Selector(input);
  }

  async run(): Promise<void> {
    let ending: Ending = 'drop';
    while (this.exitStatus === undefined) {
      const line = ending === 'again' ? this.#line : await this.#input.read();
      if (line === undefined) return;
      this.#line = line;
      this.#isWhole = this.#input.isWhole;
      this.#hasReplaced = false;
      ending = await this.#cycle();
      this.#finishLine(ending === 'print');
    }
  }

  #print(output: SedOutput | undefined, text = this.#line): void {
    output?.line(text, this.#isWhole || text !== this.#line);
  }

  #finishLine(prints: boolean): void {
    if (prints && !this.#settings.isQuiet) this.#print(this.#output);
    for (const text of this.#appended.splice(0)) this.#output.text(text);
  }

  async #cycle(): Promise<Ending> {
    const { commands } = this.#settings;
    const { work } = this.#tool.io;
    let next = 0;
    for (let command = commands[next++]; command; command = commands[next++]) {
      work.spend(STEPS_A_COMMAND);
      if (work.isPauseDue()) await this.#tool.output.pause();
      const { name, target = next } = command;
      if ((!command.from || (await this.#selector.selects(command, this.#line))) === command.isNegated) {
        if (name === '{') next = target;
      } else if (name === 'b') next = target;
      else if (name === 't' || name === 'T') {
        if (this.#hasReplaced === (name === 't')) next = target;
        this.#hasReplaced = false;
      } else {
        const ending = 'nNR'.includes(name) ? await this.#read(command) : this.#perform(command);
        if (ending) return ending;
      }
    }
    return 'print';
  }

  async #read({ name, argument: path }: Command): Promise<Ending | undefined> {
    const { lineEnd } = this.#settings;
    if (name === 'R') {
      const { io, output } = this.#tool;
      const reader = this.#readers.get(path) ?? new LineReader(io, output, this.#contentOf(path));
      this.#readers.set(path, reader);
      const line = await reader.read(lineEnd);
      if (line !== undefined) this.#appended.push(line + reader.ending);
      return undefined;
    }
    if (await this.#input.isAtEnd()) return 'print';
    this.#finishLine(name === 'n');
    const line = (await this.#input.read()) ?? '';
    this.#line = name === 'n' ? line : this.#line + lineEnd + line;
    this.#isWhole = this.#input.isWhole;
    return undefined;
  }

  /** A file that cannot be read counts as empty. */
  #contentOf(path: string): Uint8Array {
    const { files, work } = this.#tool.io;
    const isReadable = files.stat(path)?.kind === 'file' && files.allows(path, 'read');
    const bytes = isReadable ? files.readBytes(path) : new Uint8Array();
    work.spendOnBytes(1000 + bytes.length);
    return bytes;
  }

  #joined(first: string, second: string): string {
    this.#tool.io.work.spendOnBytes(second.length);
    return first + this.#settings.lineEnd + second;
  }

  #firstLine(): string {
    return this.#line.split(this.#settings.lineEnd, 1)[0] ?? '';
  }

  #perform(command: Command): Ending | undefined {
    const { name, argument, substitution, translation } = command;
    const [output, line] = [this.#output, this.#line];
    if (substitution) this.#substitute(substitution);
    else if (translation) {
      this.#tool.io.work.spend(line.length);
      this.#line = Array.from(line, (character) => translation.get(character) ?? character).join('');
    } else if (name === 'p') this.#print(output);
    else if (name === 'd') return 'drop';
    else if (name === 'a') this.#appended.push(argument);
    else if (name === 'i') output.text(argument);
    else if (name === 'c') {
      if (command.isNegated || !this.#selector.isInsideRange(command)) output.text(argument);
      return 'drop';
    } else if (name === 'q' || name === 'Q') {
      this.exitStatus = Number(argument);
      if (name === 'Q') this.#appended = [];
      return name === 'q' ? 'print' : 'drop';
    } else if (name === 'D') {
      this.#line = line.slice(this.#firstLine().length + 1);
      return line.includes(this.#settings.lineEnd) ? 'again' : 'drop';
    } else if (name === 'P') this.#print(output, this.#firstLine());
    else if ('gGhHx'.includes(name)) this.#useHold(name);
    else if (name === 'z') this.#line = '';
    else if (name === '=') output.text(`${this.#input.number}\n`);
    else if (name === 'F') output.text(`${this.#input.path}\n`);
    else if (name === 'r') this.#appended.push(markedText(this.#contentOf(argument)));
    else if (name === 'w') this.#print(this.#settings.written.get(argument));
    else if (name === 'W') this.#print(this.#settings.written.get(argument), this.#firstLine());
    else if (name === 'l') {
      this.#tool.io.work.spend(3 * line.length);
      output.text(listed(line, Number(argument || LISTED_WIDTH)));
    }
    return undefined;
  }

  #useHold(name: string): void {
    const [line, hold, isWhole, isHoldWhole] = [this.#line, this.hold, this.#isWhole, this.#isHoldWhole];
    if ('gGx'.includes(name))
      [this.#line, this.#isWhole] = [name === 'G' ? this.#joined(line, hold) : hold, isHoldWhole];
    if ('hHx'.includes(name))
      [this.hold, this.#isHoldWhole] = [name === 'H' ? this.#joined(hold, line) : line, isWhole];
  }

  #substitute({ pattern, replacement, first, isGlobal, prints, path }: Substitution): void {
    let isChanged = false;
    const most = isGlobal ? Number.POSITIVE_INFINITY : first;
    this.#line = this.#selector.use(pattern).replace(this.#line, most, (match, ordinal) => {
      isChanged ||= ordinal >= first;
      return isChanged ? expandReplacement(replacement, match) : undefined;
    });
    if (!isChanged) return;
    this.#tool.io.work.spend(this.#line.length / 64);
    this.#hasReplaced = true;
    if (prints) this.#print(this.#output);
    if (path) this.#print(this.#settings.written.get(path));
  }
}
