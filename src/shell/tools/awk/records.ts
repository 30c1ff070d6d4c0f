import { reasonOf } from '../../file-errors.ts';
import { UsageError } from '../../options.ts';
import type { LineReader } from '../text-streams.ts';
import { type Channels, fromBytes } from './channels.ts';
import type { Memory } from './memory.ts';
import { FAILURE, unescapeString } from './tokens.ts';
import { InputText, toNumber } from './values.ts';

/** Performs `name=value`, as `-v` and an operand give it. False for any other text. */
export function assignFrom(text: string, memory: Memory): boolean {
  const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)/s.exec(text) ?? [];
  if (name) memory.global(name).value = new InputText(unescapeString(value));
  return name !== undefined;
}

/** The next record, as RS divides them. An empty RS means paragraphs. */
export async function readRecord(reader: LineReader, memory: Memory): Promise<InputText | undefined> {
  const separator = memory.setting('RS');
  let text: string | undefined;
  if (separator.length === 1) text = await reader.read(separator);
  else {
    const pattern = memory.pattern(separator || '\n\n+');
    do {
      text = await reader.read((unread) => {
        const match = pattern.find(unread);
        return match && match.end > match.start ? match : undefined;
      });
      if (separator === '') text = text?.replace(/^\n|\n$/g, '');
    } while (separator === '' && text === '');
  }
  return text === undefined ? undefined : new InputText(text);
}

/** The records of the files in ARGV, or else of standard input. */
export class MainInput {
  readonly #memory: Memory;
  readonly #channels: Channels;
  #reader: LineReader | undefined;
  #nextOperand = 1;
  #hasOpened = false;

  constructor(memory: Memory, channels: Channels) {
    this.#memory = memory;
    this.#channels = channels;
  }

  async read(): Promise<InputText | undefined> {
    for (this.#reader ??= this.#openNext(); this.#reader; this.#reader = this.#openNext()) {
      const record = await readRecord(this.#reader, this.#memory);
      if (!record) continue;
      this.count('NR');
      this.count('FNR');
      return record;
    }
    return undefined;
  }

  count(name: 'NR' | 'FNR'): void {
    const counter = this.#memory.global(name);
    counter.value = toNumber(counter.value) + 1;
  }

  skipFile(): void {
    this.#reader = undefined;
  }

  #openNext(): LineReader | undefined {
    const memory = this.#memory;
    const operands = memory.table('ARGV');
    while (this.#nextOperand < Math.min(toNumber(memory.global('ARGC').value), operands.size + 1)) {
      const operand = memory.toText(operands.cell(String(this.#nextOperand++)).value);
      if (operand !== '' && !assignFrom(operand, memory)) return this.#open(operand);
    }
    return this.#hasOpened ? undefined : this.#open('-');
  }

  #open(name: string): LineReader {
    this.#hasOpened = true;
    this.#memory.global('FILENAME').value = name;
    this.#memory.global('FNR').value = 0;
    try {
      return this.#channels.openFile(name);
    } catch (error) {
      throw new UsageError(`cannot open ${fromBytes(name)} (${reasonOf(error)})`, FAILURE);
    }
  }
}
