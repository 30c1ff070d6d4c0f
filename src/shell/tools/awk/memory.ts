import { Memo } from '../../../base/memo.ts';
import { checkOutputSize } from '../../interpreter/streams.ts';
import { Pattern } from '../../regex/pattern.ts';
import { RegexFault } from '../../regex/tree.ts';
import type { Work } from '../../work.ts';
import { formatted } from './formatting.ts';
import { InputText, LARGEST_INTEGER, RunFault, type Scalar, Table, toNumber } from './values.ts';

export const STEPS_A_FORMAT = 30;

const DEFAULTS = { FS: ' ', OFS: ' ', RS: '\n', ORS: '\n', SUBSEP: '\x1c', CONVFMT: '%.6g', OFMT: '%.6g' };
const COUNTERS = { NR: 0, FNR: 0, RSTART: 0, RLENGTH: -1 };

/** Somewhere that a value can be put. */
export interface Place {
  value: Scalar;
}

/** An argument that was still unset is tied to the caller's variable, since it may turn out to be an array. */
export interface Slot extends Place {
  table?: Table;
  origin?: Slot | undefined;
}

function tableOf(slot: Slot): Table {
  slot.table ??= slot.origin ? tableOf(slot.origin) : new Table();
  return slot.table;
}

/** The variables of a running program, and the record with its fields. */
export class Memory {
  locals: ReadonlyMap<string, Slot> = new Map();
  readonly #globals = new Map<string, Slot>();
  readonly #patterns = new Memo<Pattern>(500);
  readonly #work: Work;
  #record: Scalar = '';
  /** A new FS counts from the next record on. */
  #separator = ' ';
  #splitFields: Scalar[] | undefined = [];

  constructor(work: Work) {
    this.#work = work;
    for (const [name, value] of Object.entries({ ...DEFAULTS, ...COUNTERS })) this.global(name).value = value;
    const place = placeOf(
      () => this.#fields.length,
      (count) => this.#changeFields(Math.trunc(toNumber(count)), (fields, length) => fields.splice(length)),
    );
    this.#globals.set('NF', place);
  }

  global(name: string): Slot {
    const known = this.#globals.get(name);
    if (known) return known;
    const slot = { value: undefined };
    this.#globals.set(name, slot);
    return slot;
  }

  slot(name: string): Slot {
    return this.locals.get(name) ?? this.global(name);
  }

  variable(name: string): Place {
    const slot = this.slot(name);
    if (slot.table) throw new RunFault(`illegal reference to array ${name}`);
    return slot;
  }

  table(name: string): Table {
    const slot = this.slot(name);
    if (slot.value !== undefined) throw new RunFault(`illegal reference to variable ${name}`);
    return tableOf(slot);
  }

  setting(name: keyof typeof DEFAULTS): string {
    return this.toText(this.global(name).value);
  }

  toText(value: Scalar, format: 'CONVFMT' | 'OFMT' = 'CONVFMT'): string {
    if (typeof value !== 'number') {
      const text = value instanceof InputText ? value.text : (value ?? '');
      this.#work.spend(text.length / 256);
      return text;
    }
    if (Number.isInteger(value) && Math.abs(value) <= LARGEST_INTEGER) return String(value);
    this.#work.spend(STEPS_A_FORMAT);
    const template = this.global(format).value;
    return formatted('sprintf', typeof template === 'number' ? DEFAULTS.OFMT : this.toText(template), [value], String);
  }

  pattern(source: string): Pattern {
    try {
      return this.#patterns.recall(source, () => new Pattern(source, { dialect: 'awk' }, this.#work));
    } catch (error) {
      if (!(error instanceof RegexFault)) throw error;
      throw new RunFault(`regular expression compile failed (${error.message})\n${source}`);
    }
  }

  split(text: string, separator: string | Pattern): InputText[] {
    this.#work.spend(2 + text.length / 4);
    return this.#pieces(text, separator).map((piece) => new InputText(piece));
  }

  #pieces(text: string, separator: string | Pattern): string[] {
    if (separator === ' ' || text === '') return text.match(/[^ \t\n]+/g) ?? [];
    if (typeof separator === 'string' && separator.length <= 1) return text.split(separator);
    const pieces: string[] = [];
    let from = 0;
    for (const { start, end } of (typeof separator === 'string' ? this.pattern(separator) : separator).findAll(text)) {
      if (end === start) continue;
      pieces.push(text.slice(from, start));
      from = end;
    }
    return [...pieces, text.slice(from)];
  }

  get #fields(): Scalar[] {
    this.#splitFields ??= this.split(this.toText(this.#record), this.#separator);
    return this.#splitFields;
  }

  readField(index: number): Scalar {
    if (index < 0) throw new RunFault(`negative field index $${index}`);
    return index === 0 ? this.#record : (this.#fields[index - 1] ?? '');
  }

  writeField(index: number, value: Scalar): void {
    this.readField(index);
    if (index > 0) this.#changeFields(index, (fields) => fields.splice(index - 1, 1, value));
    else {
      this.#record = value;
      this.#separator = this.setting('FS');
      this.#splitFields = undefined;
    }
  }

  /** Makes sure of at least `count` fields, changes them, and builds the record anew. */
  #changeFields(count: number, change: (fields: Scalar[], count: number) => void): void {
    const fields = this.#fields;
    const separator = this.setting('OFS');
    this.#work.spend(Math.max(count, fields.length) * (1 + separator.length / 16));
    while (fields.length < count) fields.push('');
    change(fields, count);
    const record = fields.map((field) => this.toText(field)).join(separator);
    checkOutputSize(record.length);
    this.#record = new InputText(record);
  }
}

export function placeOf(read: () => Scalar, write: (value: Scalar) => void): Place {
  return {
    get value(): Scalar {
      return read();
    },
    set value(value) {
      write(value);
    },
  };
}
