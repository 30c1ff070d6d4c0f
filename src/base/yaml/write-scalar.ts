// Strings as go-yaml writes them. The `yaml` library chooses other styles and folds at other places.
import { looksLikeAnotherType } from './scalars.ts';

const FOLD_AFTER_COLUMN = 80;
export const UNPRINTABLE = /[^\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const NEEDS_ESCAPE = new RegExp(`${UNPRINTABLE.source}|["\\\\\\n]`, 'gu');
export const NOT_PLAIN = /^(---|\.\.\.|[#,[\]{}&*!|>'"%@` ]|[-?]( |$))|:( |$)| #| $/;
const ESCAPES = new Map(
  Object.entries({
    '\0': '0',
    '\x07': 'a',
    '\b': 'b',
    '\t': 't',
    '\n': 'n',
    '\v': 'v',
    '\f': 'f',
    '\r': 'r',
    '\x1b': 'e',
    '"': '"',
    '\\': '\\',
    '\x85': 'N',
    '\u2028': 'L',
    '\u2029': 'P',
  }),
);

export interface Position {
  /** Where the scalar starts. */
  column: number;
  /** Where its further lines start. */
  indent: number;
}

function escapeCharacter(character: string): string {
  const short = ESCAPES.get(character);
  if (short) return `\\${short}`;
  const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (digits.length <= 2) return `\\x${digits.padStart(2, '0')}`;
  return digits.length <= 4 ? `\\u${digits.padStart(4, '0')}` : `\\U${digits.padStart(8, '0')}`;
}

export const doubleQuoted = (text: string): string => `"${text.replace(NEEDS_ESCAPE, escapeCharacter)}"`;

/** The string on one line, quoted where it must be. */
export function inlineString(text: string): string {
  if (text.includes('\n') || UNPRINTABLE.test(text) || looksLikeAnotherType(text)) return doubleQuoted(text);
  return NOT_PLAIN.test(text) ? `'${text.replaceAll("'", "''")}'` : text;
}

/** Breaks at the first space past the limit. Only double quotes can keep a run of spaces across a break. */
function fold(written: string, { column, indent }: Position): string {
  if (column + written.length <= FOLD_AFTER_COLUMN) return written;
  const quoted = /^["']/.test(written);
  let folded = '';
  let lineStart = 0;
  let margin = column;
  for (const { 0: spaces, index } of written.matchAll(/ +/g)) {
    const atEdge = quoted && (index === 1 || index === written.length - 2);
    const isRun = spaces.length > 1;
    if (margin + index - lineStart <= FOLD_AFTER_COLUMN || atEdge || (isRun && !written.startsWith('"'))) continue;
    folded += `${written.slice(lineStart, index)}\n${' '.repeat(indent)}${isRun ? '\\' : ''}`;
    margin = indent + (isRun ? 1 : 0);
    lineStart = index + 1;
  }
  return folded + written.slice(lineStart);
}

export function chompingOf(text: string): string {
  if (!text.endsWith('\n')) return '-';
  return text === '\n' || text.endsWith('\n\n') ? '+' : '';
}

function literalBlock(text: string, indent: number): string {
  const header = `|${/^[ \n]/.test(text) ? '2' : ''}${chompingOf(text)}`;
  const lines = text.replace(/\n$/, '').split('\n');
  return [header, ...lines.map((line) => line && ' '.repeat(indent) + line)].join('\n');
}

export function writeString(text: string, position: Position): string {
  const suitsBlock = text.includes('\n') && !UNPRINTABLE.test(text) && !/ (\n|$)/.test(text);
  return suitsBlock ? literalBlock(text, position.indent) : fold(inlineString(text), position);
}
