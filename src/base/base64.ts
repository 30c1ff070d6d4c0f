export function toBase64(content: string | Uint8Array): string {
  return Buffer.from(content).toString('base64');
}

/** The text that was encoded. An absent value, such as a key that a Secret lacks, is empty. */
export function fromBase64(encoded: string | undefined): string {
  return Buffer.from(encoded ?? '', 'base64').toString();
}

/** In lines of `width` characters, each of which is ended. */
export function toBase64Lines(content: string | Uint8Array, width: number): string {
  return toBase64(content).replace(new RegExp(`.{1,${width}}`, 'g'), '$&\n');
}
