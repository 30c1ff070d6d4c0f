import { type CommandNode, parse, type ScriptNode, type StatementNode, type WordNode } from 'just-bash';
import { messageOf } from '../../base/text.ts';
import { SYNTAX_STATUS } from '../exit-statuses.ts';
import { ShellError } from './signals.ts';

export type Reading =
  | { kind: 'complete'; script: ScriptNode }
  /** `problem` is what to say if no more comes; `script` is what bash would run all the same. */
  | { kind: 'unfinished'; problem: string; script?: ScriptNode; awaited?: string }
  | { kind: 'wrong'; problem: string };

const END_OF_FILE = 'syntax error: unexpected end of file';
const CLOSING_WORDS = ['done', 'fi', 'esac', '}', ')'];

interface Token {
  type?: string;
  value?: string;
  start?: number;
}

const tokenOf = (error: unknown): Token => (error instanceof Error && Reflect.get(error, 'token')) || {};

/** `${name:-` and its kin, up to the brace that ends it or an expansion inside it. */
const PARAMETER_WORD = /(\$\{[\w@*]+:?[-=+?])((?:\\.|[^\\}$\n])*)/g;
const BRACE_STAND_IN = '\uf77b';

function withBracesRestored<Node>(node: Node): Node {
  if (typeof node === 'string') return node.replaceAll(BRACE_STAND_IN, '{') as Node;
  if (typeof node !== 'object' || node === null) return node;
  for (const [key, child] of Object.entries(node)) Reflect.set(node, key, withBracesRestored(child));
  return node;
}

/** The parser pairs a `{` in a parameter's word with a `}`. In bash it is a plain character, as in `${1:-{\}}`. */
function parseWithPlainBraces(source: string): ScriptNode {
  const text = source.replace(
    PARAMETER_WORD,
    (_, start: string, word: string) => start + word.replaceAll('{', BRACE_STAND_IN),
  );
  return text === source ? parse(source) : withBracesRestored(parse(text));
}

/** The parser takes `a=b` for an assignment even in the list of a `for`. With empty quotes before it, it is a word. */
function parseLeniently(source: string): ScriptNode {
  let text = source;
  for (;;) {
    try {
      return parseWithPlainBraces(text);
    } catch (error) {
      const { type, start } = tokenOf(error);
      const before = text.slice(0, start);
      if (type !== 'ASSIGNMENT_WORD' || !/\bin\s/.test(before) || before.endsWith("''")) throw error;
      text = `${before}''${text.slice(start)}`;
    }
  }
}

/** Tells a whole command from one that needs more lines, and from one that no more lines could mend. */
export function readScript(text: string): Reading {
  let script: ScriptNode;
  try {
    script = parseLeniently(text);
  } catch (error) {
    return readFailure(error);
  }
  const token = script.statements.find((statement) => statement.deferredError)?.deferredError?.token;
  if (token !== undefined) return unexpected(token);
  const awaited = text.includes('<<') ? openHeredoc(script) : undefined;
  if (awaited !== undefined) {
    const problem = `warning: here-document delimited by end-of-file (wanted \`${awaited}')`;
    return { kind: 'unfinished', problem, script, awaited };
  }
  return endsOpen(text) ? { kind: 'unfinished', problem: END_OF_FILE } : { kind: 'complete', script };
}

/** For text that is all there, such as that of `eval`. ash and dash name the word that is missing at its end. */
export function parseScript(text: string, namesMissing = false): ScriptNode {
  const reading = readScript(text);
  if (reading.kind !== 'wrong' && reading.script) return reading.script;
  const problem = reading.kind === 'complete' ? END_OF_FILE : reading.problem;
  const completes = (word: string): boolean => readScript(`${text}\n${word}`).kind === 'complete';
  const missing = namesMissing && problem === END_OF_FILE && CLOSING_WORDS.find(completes);
  throw new ShellError(missing ? `${problem} (expecting "${missing}")` : problem, SYNTAX_STATUS);
}

/** The statements that begin a line. The parser gives each one's text, but not its place. */
export function lineStartsOf({ statements }: ScriptNode, text: string): Set<StatementNode> {
  const starts = new Set<StatementNode>();
  let end = 0;
  for (const statement of statements) {
    const { sourceText = '' } = statement;
    const start = text.indexOf(sourceText, end);
    const sharesLine = end > 0 && start >= 0 && /^[ \t;]*$/.test(text.slice(end, start));
    if (!sharesLine) starts.add(statement);
    if (start >= 0) end = start + sourceText.length;
  }
  return starts;
}

/** The first command of a text. */
export function parseCommand(text: string): CommandNode | undefined {
  return parseScript(text).statements[0]?.pipelines[0]?.commands[0];
}

/** The words of a text, as the arguments of a command. */
export function parseWords(text: string): WordNode[] {
  const command = parseCommand(`: ${text}`);
  return command?.type === 'SimpleCommand' ? command.args : [];
}

function unexpected(token: string): Reading {
  return { kind: 'wrong', problem: `syntax error near unexpected token \`${token}'` };
}

function readFailure(error: unknown): Reading {
  const message = messageOf(error).replace(/^(Parse error at \d+:\d+|line \d+): /, '');
  if (message.includes('unexpected EOF')) return { kind: 'unfinished', problem: message };
  const named = /unexpected token `(.*)'/.exec(message)?.[1];
  const { type, value } = tokenOf(error);
  if (type === 'EOF' && !message.includes('redirection')) return { kind: 'unfinished', problem: END_OF_FILE };
  if (named) return unexpected(named);
  if (value === undefined) return { kind: 'wrong', problem: `syntax error: ${message}` };
  return unexpected(value.trim() || 'newline');
}

/** The parser accepts a last `|`, `&&` or `\`. One is really there if a word on the next line would join the command. */
function endsOpen(text: string): boolean {
  if (!/(\\\n|(\||&&)\s*(#.*\s*)*)$/.test(text)) return false;
  try {
    return parse(`${text}\n`.replace(/\n\n$/, '\n').concat('x')).statements.length === parse(text).statements.length;
  } catch {
    return false;
  }
}

function openHeredoc(node: unknown): string | undefined {
  if (typeof node !== 'object' || node === null) return undefined;
  if ('delimiter' in node && 'terminated' in node && node.terminated === false) return String(node.delimiter);
  for (const child of Object.values(node)) {
    const delimiter = openHeredoc(child);
    if (delimiter !== undefined) return delimiter;
  }
  return undefined;
}
