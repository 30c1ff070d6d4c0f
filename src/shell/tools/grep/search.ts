import type { Match, Pattern } from '../../regex/pattern.ts';
import type { LineReader, Output } from '../text-streams.ts';

export interface SearchSettings {
  patterns: readonly Pattern[];
  isInverted: boolean;
  /** What is printed of a file: its lines, the parts that match, or nothing. */
  shows: 'lines' | 'matches' | 'nothing';
  mostLines: number;
  before: number;
  after: number;
  /** Printed between lines that are not neighbours. */
  groupSeparator: string | undefined;
  showsNumbers: boolean;
  showsOffsets: boolean;
  lineEnd: string;
}

interface Line {
  text: string;
  number: number;
  offset: number;
}

/** One run of grep, over one input after another. */
export class Search {
  readonly #settings: SearchSettings;
  readonly #output: Output;
  #hasPrinted = false;

  constructor(settings: SearchSettings, output: Output) {
    this.#settings = settings;
    this.#output = output;
  }

  /** Gives the number of lines that it selected. Of a binary file it only finds out whether there is one. */
  async scan(reader: LineReader, name: string | undefined, isBinary: boolean): Promise<number> {
    const { patterns, isInverted, before, after, groupSeparator, showsOffsets, lineEnd } = this.#settings;
    const mostLines = isBinary ? 1 : this.#settings.mostLines;
    const isSilent = isBinary || this.#settings.shows === 'nothing';
    let earlier: Line[] = [];
    let [selected, number, offset, owedLines, lastPrinted] = [0, 0, 0, 0, -1];
    const print = (line: Line, mark: ':' | '-'): void => {
      if (groupSeparator !== undefined && this.#hasPrinted && line.number !== lastPrinted + 1)
        this.#output.write(`${groupSeparator}\n`);
      this.#hasPrinted = true;
      lastPrinted = line.number;
      this.#print(line, name, mark);
    };
    while (selected < mostLines || owedLines > 0) {
      const text = await reader.read(lineEnd);
      if (text === undefined) break;
      const line = { text, number: ++number, offset };
      if (showsOffsets) offset += Buffer.byteLength(text) + 1;
      if (selected < mostLines && patterns.some((pattern) => pattern.test(text)) !== isInverted) {
        selected++;
        if (isSilent) continue;
        for (const context of earlier.slice(Math.max(0, earlier.length - before))) print(context, '-');
        print(line, ':');
        earlier = [];
        owedLines = after;
      } else if (owedLines > 0) {
        owedLines--;
        print(line, '-');
      } else if (before > 0) earlier.push(line);
    }
    return selected;
  }

  #print({ text, number, offset }: Line, name: string | undefined, mark: string): void {
    const { shows, showsNumbers, showsOffsets, lineEnd } = this.#settings;
    const write = (part: string, start: number): void => {
      let prefix = name === undefined ? '' : name + mark;
      if (showsNumbers) prefix += number + mark;
      if (showsOffsets) prefix += offset + Buffer.byteLength(text.slice(0, start)) + mark;
      this.#output.write(prefix + part + lineEnd);
    };
    if (shows === 'lines') write(text, 0);
    else if (mark === ':') {
      for (let match = this.#first(text, 0); match; ) {
        if (match.end > match.start) write(match.group(0), match.start);
        const from = Math.max(match.end, match.start + 1);
        match = from < text.length ? this.#first(text, from) : undefined;
      }
    }
  }

  /** The leftmost of the patterns' matches, and of those the longest. */
  #first(text: string, from: number): Match | undefined {
    const matches = this.#settings.patterns.flatMap((pattern) => pattern.find(text, from) ?? []);
    return matches.sort((a, b) => a.start - b.start || b.end - a.end)[0];
  }
}
