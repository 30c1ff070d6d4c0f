// The grep of just-bash, behind GNU's command line.

import { linesOf } from '../bytes.ts';
import { type Options, UsageError } from '../options.ts';
import type { Program } from '../program.ts';
import { callFilter } from './filters.ts';
import { callLibrary, emit, type LibraryResult } from './library.ts';
import { spelledOut } from './spelled-out.ts';
import { bareNumberAs, defineTool } from './tool.ts';

/** The library's regular expressions cannot look behind, but `\K` at the start does the same. */
const withoutLookBehind = (pattern: string): string => pattern.replace(/^\(\?<=((?:\\.|[^)])*)\)/, '$1\\K');

/** It also knows no word edges, and leaves a basic expression's `\+` and `\?` as plain characters. */
const withGnuEscapes = (pattern: string, isBasic: boolean): string =>
  pattern.replace(/\\./g, (escaped) => {
    if (escaped === '\\<' || escaped === '\\>') return '\\b';
    if (isBasic && escaped === '\\+') return '\\{1,\\}';
    return isBasic && escaped === '\\?' ? '\\{0,1\\}' : escaped;
  });

function patternFor(pattern: string, dialect: readonly string[]): string {
  if (dialect.includes('-F')) return pattern;
  return dialect.includes('-P') ? withoutLookBehind(pattern) : withGnuEscapes(pattern, !dialect.includes('-E'));
}

/** `-q` and `-m` end the search, and with it a writer that would go on for ever. */
function hasFoundEnough(options: Options, { stdout, status }: LibraryResult): boolean {
  if (options.has('q')) return status === 0;
  const isLineForLine = ![...'ABCo'].some((letter) => options.has(letter));
  return isLineForLine && options.has('m') && linesOf(stdout.toString()).length >= Number(options.value('m'));
}

function grepTool(name: string, presetDialect: string[]): Program {
  const withNumbers = bareNumberAs('C', 'ABCemf');
  return defineTool(name, {
    options:
      'e|regexp= f|file= E|extended-regexp F|fixed-strings P|perl-regexp i|ignore-case v|invert-match w|word-regexp x|line-regexp c|count l|files-with-matches L|files-without-match o|only-matching q|quiet n|line-number h|no-filename H|with-filename s|no-messages r|R|recursive A|after-context= B|before-context= C|context= m|max-count= include= exclude= exclude-dir= a|text I line-buffered',
    // Output is never coloured.
    respell: (args) => withNumbers(args.filter((arg) => !/^--colou?r(=|$)/.test(arg))),
    async run(tool): Promise<void> {
      const { options, io } = tool;
      const paths = [...options.operands];
      const patterns = [...options.values('e'), ...options.values('f').flatMap((path) => linesOf(io.files.read(path)))];
      if (!options.has('e') && !options.has('f')) patterns.push(...paths.splice(0, 1));
      if (patterns.length === 0) throw new UsageError('usage: grep [OPTION]... PATTERNS [FILE]...', 2);
      const isBareRecursion = options.has('r') && paths.length === 0;
      if (isBareRecursion) paths.push('.');
      if (options.has('H') && paths.length === 1 && !options.has('c')) paths.push('/dev/null');
      const dialect = [...presetDialect, ...spelledOut(options, 'EFP', '')];
      const args = [
        ...dialect,
        ...spelledOut(options, 'ivwxclLoqnhr', 'ABCm'),
        ...['include', 'exclude', 'exclude-dir'].flatMap((filter) =>
          options.values(filter).map((glob) => `--${filter}=${glob}`),
        ),
        ...patterns.flatMap((pattern) => ['-e', patternFor(pattern, dialect)]),
        ...paths.map((path) => path.replace(/(?<=.)\/+$/, '')),
      ];
      const isSummary = [...'clL'].some((letter) => options.has(letter));
      const { stdout, stderr, status } = await (isSummary
        ? callLibrary('grep', args, io)
        : callFilter('grep', args, io, (result) => hasFoundEnough(options, result)));
      // The library leaves out the `./` before what it finds in `.`, as grep does only when it is given no folder.
      const namesDot = options.has('r') && !isBareRecursion && /^\.\/?$/.test(paths.join(' '));
      const showsNames = !options.has('h') || options.has('l') || options.has('L');
      const found = namesDot && showsNames ? Buffer.from(stdout.toString().replace(/^(?!--$)(?=.)/gm, './')) : stdout;
      const hasFailed = stderr !== '' && !(status === 0 && options.has('q'));
      tool.status = emit({ stdout: found, stderr: options.has('s') ? '' : stderr, status: hasFailed ? 2 : status }, io);
    },
  });
}

export const GREP_TOOLS = [grepTool('grep', []), grepTool('egrep', ['-E']), grepTool('fgrep', ['-F'])];
