import { goCodePoint, goQuote } from '../go-format.ts';

export type TokenType =
  | 'text'
  | 'open'
  | 'close'
  | 'space'
  | 'keyword'
  | 'identifier'
  | 'field'
  | 'variable'
  | 'string'
  | 'character'
  | 'number'
  | 'symbol'
  | 'error'
  | 'end';

export interface Token {
  type: TokenType;
  /** For an error, its message. */
  text: string;
  position: number;
}

const KEYWORDS = /^(block|break|continue|define|else|end|if|nil|range|template|with)$/;
const OPEN = /\{\{(-[ \t\r\n])?/y;
const CLOSE = /\}\}|[ \t\r\n]+-\}\}[ \t\r\n]*/y;
const WORD_END = /[ \t\r\n.,|:()]|\}\}|$/y;
const PATTERNS: readonly [TokenType, RegExp][] = [
  ['close', CLOSE],
  ['space', /[ \t\r\n]+/y],
  ['string', /"(?:[^"\\\n]|\\.)*"|`[^`]*`/y],
  ['character', /'(?:[^'\\\n]|\\.)*'/y],
  ['number', /(?=[+\-\d]|\.\d)[+-]?(?:0[xX][\da-fA-F_]*|0[oObB][\d_]*|[\d_]*(?:\.[\d_]*)?(?:[eE][+-]?[\d_]*)?)/y],
  ['field', /\.[\p{L}\p{Nd}_]*/uy],
  ['variable', /\$[\p{L}\p{Nd}_]*/uy],
  ['identifier', /[\p{L}_][\p{L}\p{Nd}_]*/uy],
  ['symbol', /:=|(?![:"`'])[!-~]/y],
];
const UNFINISHED = new Map([
  ['', 'unclosed action'],
  [':', 'expected :='],
  ['"', 'unterminated quoted string'],
  ['`', 'unterminated raw quoted string'],
  ["'", 'unterminated character constant'],
]);

function matchAt(pattern: RegExp, text: string, position: number): string | undefined {
  pattern.lastIndex = position;
  return pattern.exec(text)?.[0];
}

function errorAt(position: number, message: string): Token {
  return { type: 'error', text: message, position };
}

function checked(token: Token, source: string): Token {
  const { type, text, position } = token;
  const after = position + text.length;
  const next = source.charAt(after);
  if (type === 'number' && /\w/.test(next)) return errorAt(position, `bad number syntax: ${goQuote(text + next)}`);
  const isWord = type === 'field' || type === 'variable' || type === 'identifier';
  if (isWord && matchAt(WORD_END, source, after) === undefined) {
    return errorAt(position, `bad character ${goCodePoint(next)}`);
  }
  return text === '.' || KEYWORDS.test(text) ? { ...token, type: 'keyword' } : token;
}

function tokenInAction(source: string, position: number): Token {
  for (const [type, pattern] of PATTERNS) {
    const text = matchAt(pattern, source, position);
    if (text) return checked({ type, text, position }, source);
  }
  const next = source.charAt(position);
  return errorAt(position, UNFINISHED.get(next) ?? `unrecognized character in action: ${goCodePoint(next)}`);
}

/** These two add their tokens and return where the text goes on, or nothing after an error. */
function skipComment(source: string, start: number, tokens: Token[]): number | undefined {
  const end = source.indexOf('*/', start + 2);
  const close = end < 0 ? undefined : matchAt(CLOSE, source, end + 2);
  if (close) return end + 2 + close.length;
  tokens.push(errorAt(start, end < 0 ? 'unclosed comment' : 'comment ends before closing delimiter'));
  return undefined;
}

function readAction(source: string, start: number, tokens: Token[]): number | undefined {
  tokens.push({ type: 'open', text: '{{', position: start });
  let depth = 0;
  for (let position = start; ; ) {
    let token = tokenInAction(source, position);
    position += token.text.length;
    if (token.text === '(') depth++;
    if (token.text === ')' && --depth < 0) token = errorAt(token.position, 'unexpected right paren');
    if (token.type === 'close') {
      token = depth > 0 ? errorAt(token.position, 'unclosed left paren') : { ...token, text: '}}' };
    }
    tokens.push(token);
    if (token.type === 'error') return undefined;
    if (token.type === 'close') return position;
  }
}

function trimmedEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** The tokens up to the first error, with comments dropped and `{{-` and `-}}` applied. */
export function lex(source: string): Token[] {
  const tokens: Token[] = [];
  let position: number | undefined = 0;
  while (position !== undefined && position < source.length) {
    const found: number = source.indexOf('{{', position);
    const start: number = found < 0 ? source.length : found;
    const open = matchAt(OPEN, source, start);
    const before = source.slice(position, start);
    const text = open?.includes('-') ? trimmedEnd(before) : before;
    if (text) tokens.push({ type: 'text', text, position });
    if (!open) break;
    const inside: number = start + open.length;
    position = (source.startsWith('/*', inside) ? skipComment : readAction)(source, inside, tokens);
  }
  return tokens;
}
