import { goQuote, goUnquote } from '../go-format.ts';
import type { Token } from './lex.ts';
import { type Command, type Operand, type Pipeline, spell } from './syntax.ts';
import type { TokenReader } from './token-reader.ts';
import { float } from './values.ts';

export interface Parsing {
  tokens: TokenReader;
  /** Those in scope, the innermost last. */
  variables: string[];
  hasFunction(name: string): boolean;
}

export function unquote(tokens: TokenReader, token: Token): string {
  return goUnquote(token.text) ?? tokens.fail('invalid syntax');
}

function numberOf(tokens: TokenReader, { text }: Token): unknown {
  const digits = text.replace(/^[+-]|_/g, '').replace(/^0(?=\d+$)/, '0o');
  const size = digits ? Number(digits) : Number.NaN;
  if (!Number.isFinite(size)) tokens.fail(`illegal number syntax: ${goQuote(text)}`);
  const value = text.startsWith('-') ? 0 - size : size;
  return /^[^x]*[.e]/i.test(digits) && !/^0x/i.test(digits) ? float(value) : value;
}

function characterOf(tokens: TokenReader, token: Token): unknown {
  const [character, ...more] = unquote(tokens, token);
  if (!character || more.length > 0) tokens.fail(`malformed character constant: ${token.text}`);
  return character.codePointAt(0);
}

function parseTerm(parsing: Parsing, context: string): Operand {
  const { tokens } = parsing;
  // A field is read by the caller, as one of dot's.
  if (tokens.peek().type === 'field') return { type: 'dot', position: tokens.peek().position };
  const token = tokens.next();
  const { type, text, position } = token;
  const literal = (value: unknown): Operand => ({ type: 'literal', text, value, position });
  if (type === 'string') return literal(unquote(tokens, token));
  if (type === 'number') return literal(numberOf(tokens, token));
  if (type === 'character') return literal(characterOf(tokens, token));
  if (text === 'true' || text === 'false') return literal(text === 'true');
  if (text === 'nil') return literal(null);
  if (text === '.') return { type: 'dot', position };
  if (text === '(') return tokens.nest(() => parsePipeline(parsing, 'parenthesized pipeline', ')'));
  if (type === 'variable') {
    if (!parsing.variables.includes(text)) tokens.fail(`undefined variable ${goQuote(text)}`);
    return { type, name: text, position };
  }
  if (type !== 'identifier') tokens.unexpected(token, context);
  if (!parsing.hasFunction(text)) tokens.fail(`function ${goQuote(text)} not defined`);
  return { type: 'function', name: text, position };
}

function parseOperand(parsing: Parsing, context: string): Operand {
  const { tokens } = parsing;
  const startsWithField = tokens.peek().type === 'field';
  const term = parseTerm(parsing, context);
  const fields = startsWithField ? [tokens.next()] : [];
  // Go places a chain at its second part.
  const position = tokens.current.type === 'field' ? tokens.current.position : term.position;
  while (tokens.current.type === 'field') fields.push(tokens.next());
  if (fields.length === 0) return term;
  if (term.type === 'literal' || (term.type === 'dot' && !startsWithField)) {
    tokens.fail(`unexpected . after term ${goQuote(spell(term))}`);
  }
  return { type: 'fields', of: term, names: fields.map(({ text }) => text.slice(1)), position };
}

function parseCommand(parsing: Parsing, context: string): Command {
  const { tokens } = parsing;
  const { position } = tokens.peek();
  const operands: Command['operands'] = [parseOperand(parsing, context)];
  while (!['}}', ')', '|'].includes(tokens.peek().text)) {
    if (tokens.current.type !== 'space') tokens.unexpected(tokens.peek(), 'operand');
    operands.push(parseOperand(parsing, 'operand'));
  }
  if (tokens.peek().text === '|') tokens.next();
  return { type: 'command', operands, position };
}

function parseTargets(parsing: Parsing, context: string): Pick<Pipeline, 'variables' | 'assigns'> {
  const { tokens } = parsing;
  const variables: string[] = [];
  while (tokens.peek().type === 'variable' && [':=', '=', ','].includes(tokens.peek(1).text)) {
    variables.push(tokens.next().text);
    parsing.variables.push(...variables);
    const { text: sign } = tokens.next();
    if (sign !== ',') return { variables, assigns: sign === '=' };
    if (context !== 'range' || variables.length > 1) tokens.fail(`too many declarations in ${context}`);
    if (tokens.peek().type !== 'variable') tokens.fail('range can only initialize variables');
  }
  return { variables, assigns: false };
}

/** Reads up to and including `end`. `context` is how errors name the place. */
export function parsePipeline(parsing: Parsing, context: string, end = '}}'): Pipeline {
  const { tokens } = parsing;
  const { position } = tokens.peek();
  const targets = parseTargets(parsing, context);
  const commands: Command[] = [];
  while (tokens.peek().text !== end) commands.push(parseCommand(parsing, context));
  tokens.next();
  if (commands.length === 0) tokens.fail(`missing value for ${context}`);
  const inert = commands.findIndex(({ operands }, stage) => stage > 0 && ['literal', 'dot'].includes(operands[0].type));
  if (inert > 0) tokens.fail(`non executable command in pipeline stage ${inert + 1}`);
  return { type: 'pipeline', ...targets, commands, position };
}
