import { isUtf8 } from 'node:buffer';
import { toBytes } from './bytes.ts';

const NAMED: Record<string, string> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\\': '\\',
};

/** Turns backslash escapes such as `\n`, `\x41` and `\033` into their characters. */
export function unescapeText(text: string): string {
  return text.replace(
    /\\(?:([abefnrtv\\])|(0?[0-7]{1,3})|x([\da-fA-F]{1,2})|u([\da-fA-F]{1,4}))/g,
    (_, name?: string, octal?: string, hex?: string, unicode?: string) => {
      if (name) return NAMED[name] ?? name;
      return String.fromCharCode(octal ? Number.parseInt(octal, 8) : Number.parseInt(hex ?? unicode ?? '', 16));
    },
  );
}

/** A text cannot hold a byte above 127 by itself, so a private character stands in for it until the text is written. */
const FIRST_STAND_IN = 0xf700;
const STAND_IN = /([\uf780-\uf7ff])/;

/** Replaces escapes such as `\377` and `\xff` with stand-ins. `echo` and `%b` allow a zero before the three digits. */
export function markBytes(text: string, syntax: 'echo' | 'format'): string {
  return text.replace(/\\(?:(0?[23][0-7]{2})|x([89a-fA-F][\da-fA-F])|\\)/g, (written, octal?: string, hex?: string) => {
    if (written === '\\\\' || (syntax === 'format' && octal?.startsWith('0'))) return written;
    return String.fromCharCode(FIRST_STAND_IN + (octal ? Number.parseInt(octal, 8) : Number.parseInt(hex ?? '', 16)));
  });
}

/** Text that `markedBytes` turns back into the same bytes, even where they are no UTF-8. */
export function markedText(bytes: Uint8Array): string {
  const text = toBytes(bytes).toString();
  if (isUtf8(bytes) && !STAND_IN.test(text)) return text;
  const marked = Uint16Array.from(bytes, (byte) => (byte < 0x80 ? byte : FIRST_STAND_IN + byte));
  return Buffer.from(marked.buffer).toString('utf16le');
}

/** A byte as C would write it in a string. */
export function escapeByte(byte: number): string {
  const character = String.fromCharCode(byte);
  const name = [...'abfnrtv\\'].find((letter) => NAMED[letter] === character);
  if (name) return `\\${name}`;
  return byte >= 32 && byte < 127 ? character : `\\${byte.toString(8).padStart(3, '0')}`;
}

/** The bytes of a text that has been through `markBytes`. */
export function markedBytes(text: string): Buffer {
  const bytes = Buffer.from(text);
  if (!STAND_IN.test(text)) return bytes;
  // In UTF-8 a stand-in is EF, then 9E or 9F, and a last byte with the low six bits.
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const [byte = 0, second = 0, third = 0] = [bytes[at], bytes[at + 1], bytes[at + 2]];
    const isStandIn = byte === 0xef && (second === 0x9e || second === 0x9f);
    bytes[length++] = isStandIn ? ((second & 3) << 6) | (third & 0x3f) : byte;
    if (isStandIn) at += 2;
  }
  return bytes.subarray(0, length);
}
