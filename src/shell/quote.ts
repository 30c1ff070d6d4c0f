/** A command line that the shell splits back into exactly these words. */
export function shellQuote(words: readonly string[]): string {
  return words.map((word, index) => (isPlain(word, index) ? word : singleQuoted(word))).join(' ');
}

export function singleQuoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

function isPlain(word: string, index: number): boolean {
  const readsAsAssignment = index === 0 && word.includes('=');
  return /^[\w@%+=:,./-]+$/.test(word) && !readsAsAssignment;
}
