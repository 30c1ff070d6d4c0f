export function toBase64(content: string | Uint8Array): string {
  return Buffer.from(content).toString('base64');
}

/** The text that was encoded. An absent value, such as a key that a Secret lacks, is empty. */
export function fromBase64(encoded: string | undefined): string {
  return Buffer.from(encoded ?? '', 'base64').toString();
}

/** In lines of `width` characters, each of which is ended. */
export function toBase64Lines(content: string | Uint8Array, width: number): string {
  const encoded = toBase64(content);
  const lines: string[] = [];
  for (let start = 0; start < encoded.length; start += width) lines.push(encoded.slice(start, start + width), '\n');
  return lines.join('');
}

/** Where Go's decoder gives up on a text, if it does. */
export function illegalBase64At(text: string): number | undefined {
  const digits = /^[A-Za-z0-9+/]*/.exec(text)?.[0].length ?? 0;
  const leftOver = digits % 4;
  if (digits === text.length) return leftOver === 0 ? undefined : digits - leftOver;
  if (text[digits] !== '=' || leftOver < 2) return digits;
  if (leftOver === 2 && text[digits + 1] !== '=') return digits + 1 === text.length ? text.length : digits;
  const end = digits + 4 - leftOver;
  return end === text.length ? undefined : end;
}
