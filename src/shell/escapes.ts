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
