// A shunting-yard parser. As in yq, operators of equal precedence group to the right, and a function is a prefix.
import { LimitExceeded } from '../../../base/limits.ts';
import { YqError } from './error.ts';
import { type Expression, nameOf, type Operator } from './expression.ts';
import { isOpening, type Token, tokenize } from './lexer.ts';
import { COLLECT, COLLECT_MAP } from './operators/construction.ts';
import { INDEX } from './operators/paths.ts';

type Operation = Required<Token>;

const CLOSING: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const COLLECTORS: Record<string, Operator> = { ']': COLLECT, '}': COLLECT_MAP };
const MOST_TOKENS = 2000;

function toPostfix(tokens: readonly Token[]): Operation[] {
  const output: Operation[] = [];
  const waiting: Token[] = [{ text: '(' }];

  function release(above: number): void {
    for (let top = waiting.at(-1); top?.operator && top.operator.precedence > above; top = waiting.at(-1)) {
      output.push({ text: top.text, operator: top.operator });
      waiting.pop();
    }
  }

  function close(text: string): void {
    release(0);
    const bracket = text.charAt(0);
    const opening = waiting.pop();
    if (!opening && bracket === ')')
      throw new YqError('bad expression, got close brackets without matching opening bracket');
    if (!opening) throw new YqError('bad path expression, got close collect brackets without matching opening bracket');
    const wanted = CLOSING[opening.text];
    if (wanted !== bracket) throw new YqError(`bad expression, could not find matching \`${wanted}\``);
    const operator = COLLECTORS[bracket];
    if (!operator) return;
    output.push({ text: '', operator });
    if (waiting.at(-1)?.operator !== INDEX) return;
    waiting.pop();
    output.push({ text: text.slice(1), operator: INDEX });
  }

  for (const token of [...tokens, { text: ')' }]) {
    if (token.operator) release(token.operator.precedence);
    if (token.operator || isOpening(token)) waiting.push(token);
    else close(token.text);
  }
  const unclosed = waiting.at(-1);
  if (unclosed) throw new YqError(`bad expression - probably missing close bracket on ${nameOf(unclosed.text)}`);
  return output;
}

/** Undefined for an empty expression, which passes its input on. */
export function parseExpression(source: string): Expression | undefined {
  const tokens = tokenize(source);
  if (tokens.length > MOST_TOKENS) throw new LimitExceeded(`${MOST_TOKENS} parts in one expression`);
  const stack: Expression[] = [];
  for (const { operator, text } of toPostfix(tokens)) {
    const { operands } = operator;
    if (operands === 1 && stack.length === 0) throw new YqError(`'${text}' expects 1 arg but received none`);
    if (operands === 2 && stack.length < 2) throw new YqError(`'${text}' expects 2 args but there is ${stack.length}`);
    const right = operands === 0 ? undefined : stack.pop();
    stack.push({ operator, text, right, left: operands === 2 ? stack.pop() : undefined });
  }
  if (stack.length > 1) throw new YqError('bad expression, please check expression syntax');
  return stack[0];
}
