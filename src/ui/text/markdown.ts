import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { codeLines } from './highlight.ts';
import { broken, hang, READING_WIDTH } from './rows.ts';
import { accent, bad, bold, good, title } from './style.ts';
import { visible } from './visible.ts';
import { widthOf } from './width.ts';

const ENDS_IN_BLANK_LINE = /\n\s*\n\s*$/;

/** Only code and `**` are markup. The rest stays as written, since `<name>`, `~` and `*` are common in a shell. */
function spanText(token: MarkedToken): string {
  // Code is bold as well as coloured, so that it stands out under NO_COLOR.
  if (token.type === 'codespan') return bold(accent(token.text));
  if (token.type === 'strong' && token.raw.startsWith('**')) return bold(spansOf(token.text));
  const hasSpans = token.type === 'em' || token.type === 'strong' || token.type === 'del';
  return hasSpans ? token.raw.replace(token.text, spansOf) : token.raw;
}

function spansOf(text: string): string {
  return (Lexer.lexInline(text) as MarkedToken[]).map(spanText).join('');
}

/** One line, with its code spans and bold text styled. */
export function inline(line: string): string {
  return spansOf(visible(line.replace(/\r$/, '')));
}

function itemRows(item: Tokens.ListItem, width: number, codeIndent: string): string[] {
  const marker = `${/^\s*(\d+[.)])/.exec(item.raw)?.[1] ?? '•'} `;
  const rows = blockRows(item.tokens, width - widthOf(marker), codeIndent);
  return rows.map((row, index) => (index === 0 ? marker : ' '.repeat(marker.length)) + row);
}

function rowsOf(token: MarkedToken, width: number, codeIndent: string): string[] {
  switch (token.type) {
    case 'space':
      return [];
    case 'heading':
      return hang('', (token.depth === 1 ? title : bold)(visible(token.text)), width);
    case 'code':
      return broken(
        codeLines(token.text, token.lang),
        width,
        token.codeBlockStyle === 'indented' ? '    ' : codeIndent,
      );
    case 'table':
      return broken(codeLines(token.raw.trimEnd()), width);
    case 'list':
      return blockRows(token.items, width, codeIndent);
    case 'list_item':
      return itemRows(token, width, codeIndent);
    default:
      return hang('', inline(token.raw.trim().replace(/\s*\n\s*/g, ' ')), width);
  }
}

/** Blocks are a row apart where the source has a blank line between them. */
function blockRows(tokens: readonly Token[], width: number, codeIndent: string): string[] {
  const rows: string[] = [];
  let source = '';
  for (const token of tokens as MarkedToken[]) {
    const own = rowsOf(token, width, codeIndent);
    if (rows.length > 0 && own.length > 0 && ENDS_IN_BLANK_LINE.test(source)) rows.push('');
    rows.push(...own);
    source = own.length > 0 ? token.raw : source + token.raw;
  }
  return rows;
}

/** The Markdown of a task or an explanation, as rows. */
export function prose(markdown: string, width: number): string[] {
  return blockRows(Lexer.lex(markdown), width, '  ');
}

/** A primer or a docs page. Its code is not indented, so that a heredoc or a manifest can be copied as it stands. */
export function pageRows(markdown: string, width: number): string[] {
  return blockRows(Lexer.lex(markdown), Math.min(width, READING_WIDTH), '');
}

/** What the trainer says in a terminal. Unlike a program's output it wraps at words, and its marks are coloured. */
export function speech(line: string, width: number): string[] {
  const [lead = ''] = /^(?: +[a-z]+: +| *(?:[\u2713\u2717] )?)/.exec(line) ?? [];
  return hang(lead.replace('✓', good).replace('✗', bad), inline(line.slice(lead.length)), width);
}
