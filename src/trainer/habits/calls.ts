// Reads typed command lines just far enough to tell what a learner was doing.
import type { EditEntry } from '../history/records.ts';

export interface TypedCommand {
  prompt: string;
  text: string;
  /** Both streams. */
  output: string;
  hasFailed: boolean;
  /** From the end of the command before it to its own end. */
  seconds: number;
  /** What was saved in the editor that it opened. */
  edits: readonly Pick<EditEntry, 'path' | 'before' | 'after'>[];
  /** In an exam, whether it ran on another task's host. */
  isOnWrongHost?: boolean;
}

/** One program of a command line. */
export interface Call {
  command: TypedCommand;
  /** As typed, with its quotes. */
  words: readonly string[];
  /** Without `sudo`. `k` is `kubectl`. */
  program: string;
  /** The arguments that are neither flags nor their values. For kubectl the first is the verb. */
  operands: readonly string[];
  /** By name as typed, such as `-n`. One without a value has an empty one. */
  flags: ReadonlyMap<string, string>;
  /** `|` or `>`, where its output does not reach the screen as it is. */
  sink?: string | undefined;
  /** The file that `>` writes. */
  file?: string | undefined;
}

const TOKEN = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\$\([^)]*\)|\\.|[^\s;&|<>'"\\])+|&&|\|\||\d?>&\d|>>?|<<?-?|[;&|\n]/gs;
const SEPARATORS = ['&&', '||', ';', '&', '|', '\n'];
const FLAGS_WITH_VALUES = ['-n', '--namespace', '-o', '-f', '-l', '-c', '-p', '-u', '--image', '--type', '--as'];

function unquoted(word: string): string {
  return word.replace(/^(['"])(.*)\1$/s, '$2');
}

function callOf(command: TypedCommand, tokens: readonly string[], next: string | undefined): Call {
  const end = tokens.findIndex((token) => /^(\d?>|<)/.test(token));
  const words = end < 0 ? tokens : tokens.slice(0, end);
  const [program = '', ...args] = words[0] === 'sudo' && !words[1]?.startsWith('-') ? words.slice(1) : words;
  const operands: string[] = [];
  const flags = new Map<string, string>();
  for (let arg = args.shift(); arg !== undefined && arg !== '--'; arg = args.shift()) {
    const [, name, value] = /^(--[^=]+|-\w)=?(.*)$/s.exec(arg) ?? [];
    if (!name) operands.push(arg);
    else flags.set(name, unquoted(value || (FLAGS_WITH_VALUES.includes(name) && args.shift()) || ''));
  }
  const redirection = tokens.findIndex((token) => /^>>?$/.test(token));
  const file = redirection < 0 ? undefined : tokens[redirection + 1];
  const sink = file ? '>' : next === '|' ? next : undefined;
  return { command, words, program: program === 'k' ? 'kubectl' : program, operands, flags, sink, file };
}

export function callsOf(command: TypedCommand): Call[] {
  // The lines of a heredoc are no commands.
  const text = command.text.replaceAll('\\\n', ' ').replace(/(<<.*)\n[\s\S]*/, '$1');
  const calls: Call[] = [];
  let tokens: string[] = [];
  for (const token of [...(text.match(TOKEN) ?? []), ';']) {
    if (!SEPARATORS.includes(token)) tokens.push(token);
    else if (tokens.length > 0) {
      calls.push(callOf(command, tokens, token));
      tokens = [];
    }
  }
  return calls;
}

export function isKubectl({ program, operands }: Call, ...verbs: string[]): boolean {
  return program === 'kubectl' && (verbs.length === 0 || verbs.includes(operands[0] ?? ''));
}

export function namespaceOf({ flags }: Call): string | undefined {
  return flags.get('-n') ?? flags.get('--namespace');
}

/** `k`, with the namespace that the call named. */
export function kubectlFor(call: Call): string {
  const namespace = namespaceOf(call);
  return namespace ? `k -n ${namespace}` : 'k';
}

/** The kind and the name after a verb, whether typed as `deploy web` or as `deploy/web`. */
export function targetOf({ operands: [, first = '', second] }: Call): { kind: string; name?: string | undefined } {
  const [kind = '', name = second] = first.split('/');
  return { kind, name };
}

/** The call as typed, with `k` for kubectl. */
export function textOf({ words }: Call): string {
  return words.join(' ').replace(/^kubectl /, 'k ');
}

const LOOKING_VERBS = ['get', 'describe', 'logs', 'wait', 'top', 'explain', 'auth', 'version'];
const HARMLESS_PROGRAMS = ['cd', 'exit', 'sleep', 'cat', 'grep', 'ls', 'head', 'tail', 'export'];

/** False for a look or a login. */
export function mayChangeSomething(call: Call): boolean {
  const { program, operands, file } = call;
  if (file !== undefined) return true;
  const isLogin = program === 'sudo' || (program === 'ssh' && operands.length === 1);
  const isLook = isKubectl(call, ...LOOKING_VERBS) || operands.slice(0, 2).join(' ') === 'rollout status';
  return !isLogin && !isLook && !HARMLESS_PROGRAMS.includes(program);
}
