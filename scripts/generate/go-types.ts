// Reads the type data that Go keeps for reflection out of a 64-bit little-endian ELF program.
import { readFileSync } from 'node:fs';

export interface GoField {
  name: string;
  tag: string;
  embedded: boolean;
  type: GoType;
}

const KINDS: Record<number, string> = {
  1: 'bool',
  5: 'int32',
  6: 'int64',
  8: 'uint8',
  14: 'float64',
  21: 'map',
  22: 'pointer',
  23: 'slice',
  24: 'string',
  25: 'struct',
};
const HAS_PACKAGE = 1;
const HAS_EXTRA_STAR = 2;
const RELATIVE_RELOCATION = 8;
/** How many bytes each kind adds to the 48 that all types begin with. */
const EXTRA_BYTES: Record<string, number> = { struct: 32, slice: 8, pointer: 8, map: 64 };

/** The section that holds the types; a position in it is Go's own offset of a type or a name. */
function readTypeSection(path: string): Buffer {
  const file = readFileSync(path);
  const word = (at: number): number => Number(file.readBigUInt64LE(at));
  const headers = Array.from({ length: file.readUInt16LE(0x3c) }, (_, index) => word(0x28) + index * 64);
  const names = word((headers[file.readUInt16LE(0x3e)] ?? 0) + 24);
  const section = (name: string): { address: number; start: number; end: number } => {
    const header = headers.find((at) => {
      const start = names + file.readUInt32LE(at);
      return file.toString('latin1', start, file.indexOf(0, start)) === name;
    });
    if (header === undefined) throw new Error(`${path} has no section ${name}: use a position-independent build`);
    return { address: word(header + 16), start: word(header + 24), end: word(header + 24) + word(header + 32) };
  };
  const { address, start, end } = section('.data.rel.ro');
  const data = file.subarray(start, end);
  const relocations = section('.rela');
  for (let at = relocations.start; at < relocations.end; at += 24) {
    const place = word(at) - address;
    const applies = file.readUInt32LE(at + 8) === RELATIVE_RELOCATION && place >= 0 && place < data.length;
    if (applies) data.writeInt32LE(word(at + 16) - address, place);
  }
  return data;
}

function readText(data: Buffer, at: number): { text: string; end: number } {
  const first = data[at] ?? 0;
  const start = first < 0x80 ? at + 1 : at + 2;
  const end = start + (first < 0x80 ? first : (first & 0x7f) + ((data[at + 1] ?? 0) << 7));
  return { text: data.toString('utf8', start, end), end };
}

export class GoType {
  readonly #data: Buffer;
  readonly #at: number;

  constructor(data: Buffer, at: number) {
    this.#data = data;
    this.#at = at;
  }

  get kind(): string {
    return KINDS[(this.#data[this.#at + 23] ?? 0) & 31] ?? 'other';
  }

  /** As `%T` prints it: `v1.Pod`, `[]string`. */
  get name(): string {
    const { text } = readText(this.#data, this.#offset(40) + 1);
    return this.#flags & HAS_EXTRA_STAR ? text.slice(1) : text;
  }

  get packagePath(): string {
    const offset = this.#flags & HAS_PACKAGE ? this.#offset(48 + (EXTRA_BYTES[this.kind] ?? 0)) : 0;
    return offset === 0 ? '' : readText(this.#data, offset + 1).text;
  }

  get element(): GoType {
    return new GoType(this.#data, this.#offset(this.kind === 'map' ? 56 : 48));
  }

  get fields(): GoField[] {
    return Array.from({ length: this.#offset(64) }, (_, index) => {
      const at = this.#offset(56) + index * 24;
      const nameAt = this.#data.readInt32LE(at);
      const flags = this.#data[nameAt] ?? 0;
      const { text: name, end } = readText(this.#data, nameAt + 1);
      const tag = flags & 2 ? readText(this.#data, end).text : '';
      return { name, tag, embedded: (flags & 8) !== 0, type: new GoType(this.#data, this.#data.readInt32LE(at + 8)) };
    });
  }

  get #flags(): number {
    return this.#data[this.#at + 20] ?? 0;
  }

  #offset(at: number): number {
    return this.#data.readInt32LE(this.#at + at);
  }
}

/** Every named struct of Kubernetes in the program, by package path and name: `k8s.io/api/core/v1.Pod`. */
export function readGoStructs(path: string): Map<string, GoType> {
  const data = readTypeSection(path);
  const structs = new Map<string, GoType>();
  for (let at = 0; at < data.length - 96; at += 8) {
    const type = new GoType(data, at);
    if (type.kind !== 'struct' || !type.packagePath.startsWith('k8s.io/')) continue;
    const [, name] = /^\w+\.(\w+)$/.exec(type.name) ?? [];
    if (name) structs.set(`${type.packagePath}.${name}`, type);
  }
  return structs;
}
