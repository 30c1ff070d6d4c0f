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
