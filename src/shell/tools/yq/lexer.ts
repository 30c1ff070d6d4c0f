import { goQuote } from '../../../base/go-format.ts';
import { Scanner } from '../../scanner.ts';
import { YqError } from './error.ts';
import { type Operator, PRECEDENCE } from './expression.ts';
import { ASSIGN } from './operators/assignment.ts';
import { EMPTY, NUMBER, PAIR } from './operators/construction.ts';
import { IMPLIED_PIPE } from './operators/flow.ts';
import { OPERATORS } from './operators/index.ts';
import { LENGTH } from './operators/maps.ts';
import { INDEX, PATH, SELF } from './operators/paths.ts';

/** Without an operator, it is a bracket. */
export interface Token {
  text: string;
  operator?: Operator;
}

const BRACKET = /\.\[|\]\??|[[(){}]/y;
const IGNORED = /[ \t\n]+|#.*/y;
const SHOWN_CHARACTERS = 16;

function invalidText({ text, position }: Scanner): YqError {
  const lines = text.slice(0, position).split('\n');
  const rest = text.slice(position);
  const shown = rest.length > SHOWN_CHARACTERS ? `${rest.slice(0, SHOWN_CHARACTERS)}...` : rest;
  return new YqError(`${lines.length}:${(lines.at(-1) ?? '').length + 1}: lexer: invalid input text ${goQuote(shown)}`);
}

/** The longest match wins. Words have no boundaries, so `values` fails where `keysort` is two operators. */
function readToken(scanner: Scanner): Token {
  let longest: Token = { text: scanner.peek(BRACKET) ?? '' };
  for (const operator of OPERATORS) {
    const text = scanner.peek(operator.pattern) ?? '';
    if (text.length > longest.text.length) longest = { text, operator };
  }
  if (longest.text === '') throw invalidText(scanner);
  scanner.take(longest.text);
  return longest;
}

function scan(source: string): Token[] {
  const tokens: Token[] = [];
  const scanner = new Scanner(source);
  while (!scanner.isAtEnd) {
    if (scanner.take(IGNORED)) continue;
    const token = readToken(scanner);
    const assign = token.operator === ASSIGN && tokens.at(-1)?.operator?.assign;
    if (assign) tokens.pop();
    tokens.push(assign ? { ...token, operator: { ...ASSIGN, precedence: PRECEDENCE.assignment, run: assign } } : token);
  }
  return tokens;
}

export const isOpening = ({ operator, text }: Token): boolean => !operator && /[[({]/.test(text);
const opensList = ({ operator, text }: Token): boolean => !operator && text.endsWith('[');
const closesList = ({ operator, text }: Token): boolean => !operator && text.startsWith(']');

/** What is understood between two tokens: the pipe in `.a.b`, the bounds in `.[:]`, the nothing in `[]`. */
function impliedBetween(token: Token, next: Token): Token[] {
  if (opensList(token) && next.operator === PAIR) return [{ text: '0', operator: NUMBER }];
  if (token.operator === PAIR && closesList(next)) return [{ text: '', operator: LENGTH }];
  if ((opensList(token) && closesList(next)) || token.text + next.text === '{}') return [{ text: '', operator: EMPTY }];
  if (!(token.operator?.chains ?? !isOpening(token))) return [];
  if (next.operator === PATH || next.text === '.[') return [{ text: '.', operator: IMPLIED_PIPE }];
  return next.text === '[' ? [{ text: '', operator: INDEX }] : [];
}

export function tokenize(source: string): Token[] {
  const selfIndexed = [{ text: '.', operator: SELF }, { text: '', operator: INDEX }, { text: '[' }];
  return scan(source).flatMap((token, index, tokens) => {
    const next = tokens[index + 1];
    return [...(token.text === '.[' ? selfIndexed : [token]), ...(next ? impliedBetween(token, next) : [])];
  });
}
