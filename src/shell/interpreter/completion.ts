import { compareText } from '../../base/text.ts';
import type { Completion } from '../terminal.ts';
import { type Context, filesOf } from './context.ts';

/** Commands, and keywords, that are followed by another command. */
const PREFIXES = [
  'sudo',
  'watch',
  'time',
  'xargs',
  'command',
  'exec',
  'env',
  'nohup',
  'man',
  'which',
  'type',
  'do',
  'then',
  'else',
  'if',
  'while',
  'until',
  '!',
  '{',
];
const TOKEN = /\$\(|[|;&(`]|[<>]+|(?:\\.?|'[^']*'?|"[^"]*"?|[^\s|;&()<>`'"\\])+/g;

function unquote(word: string): string {
  return word.replace(/\\(.)|['"]/g, '$1');
}

/** The finished words of the command that the cursor is in, and the word under the cursor. */
function splitLine(line: string): { words: string[]; word: string } {
  let words: string[] = [];
  let word = '';
  for (const { 0: token, index } of line.matchAll(TOKEN)) {
    if (/^(\$\(|[|;&(`])$/.test(token)) words = [];
    else if (index + token.length === line.length && !/^[<>]/.test(token)) word = token;
    else words.push(unquote(token));
  }
  const start = words.findIndex((text) => !PREFIXES.includes(text) && !/^(\w+=|-|\d+$)/.test(text));
  return { words: start < 0 ? [] : words.slice(start), word };
}

function withAliases(words: readonly string[], context: Context): string[] {
  const seen = new Set<string>();
  let [name = '', ...args] = words;
  while (context.state.aliases.has(name) && !seen.has(name)) {
    seen.add(name);
    [name = '', ...args] = [...splitLine(`${context.state.aliases.get(name)} `).words, ...args];
  }
  return [name, ...args];
}

function pathsFor(word: string, context: Context, foldersOnly: boolean): string[] {
  const files = filesOf(context);
  const typed = word.slice(0, word.lastIndexOf('/') + 1);
  const folder = unquote(typed).replace(/^(~|\$HOME)\//, `${context.state.user.home}/`) || './';
  if (files.stat(folder)?.kind !== 'folder' || !files.allows(folder, 'read')) return [];
  return files.list(folder).flatMap((name) => {
    const isFolder = files.stat(folder + name)?.kind === 'folder';
    if ((foldersOnly && !isFolder) || (name.startsWith('.') && word[typed.length] !== '.')) return [];
    return `${typed}${name.replace(/[\s'"\\$&|;()<>*?]/g, '\\$&')}${isFolder ? '/' : ''}`;
  });
}

function fromProgram([name = '', ...args]: readonly string[], word: string, context: Context): string[] | undefined {
  if (/^[<>]/.test(args.at(-1) ?? '')) return undefined;
  const request = { args, word, env: context.state.variables.exported(), files: filesOf(context) };
  try {
    return context.session.findProgram(name)?.complete?.(request);
  } catch {
    // Tab on a half-typed command has nobody to complain to.
    return [];
  }
}

/** What Tab offers at the end of a line. */
export function complete(line: string, context: Context): Completion {
  const { session, state } = context;
  const offer = (word: string, all: readonly string[]): Completion => ({
    start: line.length - word.length,
    candidates: [...new Set(all)].filter((candidate) => candidate.startsWith(word)).sort(compareText),
  });
  const variable = /\$(\{?)\w*$/.exec(line);
  if (variable)
    return offer(
      variable[0],
      state.variables.names().map((name) => (variable[1] ? `\${${name}}` : `$${name}`)),
    );
  const { words, word } = splitLine(line);
  if (words.length === 0 && !/[/=]/.test(word)) {
    return offer(word, [
      ...state.aliases.keys(),
      ...state.functions.keys(),
      ...session.builtins.keys(),
      ...session.programNames(),
    ]);
  }
  const command = withAliases(words, context);
  const candidates = fromProgram(command, word, context);
  if (candidates) return offer(word, candidates);
  const path = word.slice(word.lastIndexOf('=') + 1).replace(/^['"]/, '');
  return offer(path, pathsFor(path, context, ['cd', 'pushd', 'rmdir'].includes(command[0] ?? '')));
}
