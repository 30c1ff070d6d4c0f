import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';

const CHECKSUM_BYTES = 4;

/** A cache only saves time, so no trouble with it is worth a word. */
function orNothing<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The code that V8 made of a script. V8 checks neither that it is whole nor that it is of this text; a checksum does. */
export class CodeCache {
  readonly #path: string;
  readonly #sourceChecksum: number;

  constructor(path: string, sourceChecksum: number) {
    this.#path = path;
    this.#sourceChecksum = sourceChecksum;
  }

  read(): Buffer | undefined {
    const stored = orNothing(() => readFileSync(this.#path));
    const code = stored?.subarray(0, -CHECKSUM_BYTES);
    return code && stored?.subarray(-CHECKSUM_BYTES).equals(this.#checksumOf(code)) ? code : undefined;
  }

  write(code: Buffer): void {
    const temporary = `${this.#path}.${process.pid}`;
    orNothing(() => {
      mkdirSync(dirname(this.#path), { recursive: true });
      writeFileSync(temporary, Buffer.concat([code, this.#checksumOf(code)]));
      renameSync(temporary, this.#path);
    });
    orNothing(() => rmSync(temporary, { force: true }));
  }

  #checksumOf(code: Buffer): Buffer {
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32BE(crc32(code, this.#sourceChecksum));
    return checksum;
  }
}
