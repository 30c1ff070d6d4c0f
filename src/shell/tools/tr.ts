import { range } from 'es-toolkit';
import { unescapeText } from '../escapes.ts';
import { UsageError } from '../options.ts';
import { NAMED_CLASSES } from '../regex/characters.ts';
import { Scanner } from '../scanner.ts';
import { AS_BYTES } from './text-streams.ts';
import { defineTool, misuse } from './tool.ts';

const ALL_BYTES = range(256);

function readByte(scanner: Scanner): number {
  const escaped = scanner.take(/\\(?:[0-7]{1,3}|[abfnrtv])/y);
  if (escaped) return unescapeText(escaped).charCodeAt(0);
  scanner.take(/\\(?=.)/sy);
  return scanner.next()?.charCodeAt(0) ?? 0;
}

/** The bytes that a set such as `a-z[:digit:]\n` lists. */
function bytesOf(set: string): number[] {
  const scanner = new Scanner(AS_BYTES.decode(Buffer.from(set)));
  const bytes: number[] = [];
  while (!scanner.isAtEnd) {
    if (scanner.peek(/\[=.=\]|\[\\?.\*\d*\](?!$)|\[\\?.\*\d+\]/y))
      throw new UsageError('[=c=] and [c*N] are not simulated');
    // The last byte of a set is repeated anyway.
    const repeated = scanner.take(/\[\\?.\*\]$/y);
    if (repeated) return [...bytes, readByte(new Scanner(repeated.slice(1)))];
    const name = scanner.take(/\[:\w+:\]/y)?.slice(2, -2);
    const isInClass = name === undefined ? undefined : NAMED_CLASSES.get(name);
    if (isInClass) bytes.push(...ALL_BYTES.slice(0, 128).filter(isInClass));
    else if (name) throw new UsageError(`invalid character class ‘${name}’`);
    else {
      const first = readByte(scanner);
      const last = scanner.take(/-(?=.)/sy) ? readByte(scanner) : first;
      const written = `${String.fromCharCode(first)}-${String.fromCharCode(last)}`;
      if (last < first) throw new UsageError(`range-endpoints of '${written}' are in reverse collating sequence order`);
      bytes.push(...ALL_BYTES.slice(first, last + 1));
    }
  }
  return bytes;
}

function checkOperands(operands: readonly string[], deletes: boolean, squeezes: boolean): void {
  const [least, most] = [deletes === squeezes ? 2 : 1, deletes && !squeezes ? 1 : 2];
  if (operands.length === 0) throw misuse('tr', 'missing operand');
  const task = deletes ? 'both deleting and squeezing repeats' : 'translating';
  if (operands.length < least)
    throw misuse('tr', `missing operand after ‘${operands[0]}’\nTwo strings must be given when ${task}.`);
  const why = operands.length === 2 ? '\nOnly one string may be given when deleting without squeezing repeats.' : '';
  if (operands.length > most) throw misuse('tr', `extra operand ‘${operands[most]}’${why}`);
}

export const tr = defineTool('tr', {
  options: 'd|delete s|squeeze-repeats c|C|complement t|truncate-set1',
  stopAtOperand: true,
  run(tool): Promise<void> {
    const { options, io } = tool;
    const deletes = options.has('d');
    checkOperands(options.operands, deletes, options.has('s'));
    const [listed = [], second] = options.operands.map(bytesOf);
    const first = options.has('c') ? ALL_BYTES.filter((byte) => !listed.includes(byte)) : listed;
    if (!deletes && second?.length === 0 && first.length > 0 && !options.has('t'))
      throw new UsageError('when not truncating set1, string2 must be non-empty');
    const results: (number | undefined)[] = [...ALL_BYTES];
    const padding = options.has('t') ? undefined : second?.at(-1);
    for (const [index, byte] of first.entries())
      results[byte] = deletes ? undefined : (second?.[index] ?? padding ?? byte);
    const squeezed = new Set(options.has('s') ? (second ?? first) : []);
    let previous = -1;
    return tool.eachChunk((chunk) => {
      const kept = Buffer.alloc(chunk.length);
      let length = 0;
      io.work.spend(chunk.length / 4);
      for (const byte of chunk) {
        const result = results[byte];
        if (result === undefined || (result === previous && squeezed.has(result))) continue;
        kept[length++] = result;
        previous = result;
      }
      io.out(kept.subarray(0, length));
    }, []);
  },
});
