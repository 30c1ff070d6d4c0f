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

/** The bytes of a text that has been through `markBytes`. */
export function markedBytes(text: string): Buffer {
  const pieces = text.split(STAND_IN);
  return Buffer.concat(
    pieces.map((piece, index) => (index % 2 ? Buffer.of(piece.charCodeAt(0) - FIRST_STAND_IN) : Buffer.from(piece))),
  );
}
