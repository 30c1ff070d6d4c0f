// Tools of just-bash behind GNU's command lines: it takes neither joined options, such as `-iA3`, nor some common ones.

import { linesOf } from '../bytes.ts';
import { type Options, UsageError } from '../options.ts';
import type { Program } from '../program.ts';
import { shellQuote } from '../quote.ts';
import { callFilter } from './filters.ts';
import { callLibrary, emit, type LibraryResult } from './library.ts';
import { sedFault } from './sed-syntax.ts';
import { bareNumberAs, defineTool } from './tool.ts';

function spelledOut(options: Options, switches: string, valued: string): string[] {
  return [
    ...[...switches].filter((letter) => options.has(letter)).map((letter) => `-${letter}`),
    ...[...valued].flatMap((letter) => options.values(letter).flatMap((value) => [`-${letter}`, value])),
  ];
}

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

/** The library keeps the backslash of a one-line `c\text`. */
const withoutChangeSlash = (script: string): string =>
  script.replace(/^((?:\/(?:\\.|[^/])*\/|[\d$,\s])*c)\\(?=\S)/, '$1 ');

/** A substitution, a command that takes the rest of its line, or an address, whose expression is the second group. */
const SED_PART = /[sy]([^\\\n])(?:(?:\\.|(?!\1)[^\\])*\1){2}\w*|[aicrw#].*|\/((?:\\.|[^\\/])*)\//g;

/** The library reads an address as a basic expression even with -E. */
const withBasicAddresses = (script: string): string =>
  script.replace(SED_PART, (part, _delimiter, address: string | undefined) => {
    if (address === undefined) return part;
    return part.replace(/\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\.|[()|+?{}]/g, (piece) => {
      if (piece.length === 1) return `\\${piece}`;
      return /^\\[()|+?{}]$/.test(piece) ? piece.slice(1) : piece;
    });
  });

/** One substitution, or one `p` or `d` for a pattern: scripts that never look ahead or ask for the last line. */
const LINE_BY_LINE = /^(s([/|#,])((?!\2).)*\2((?!\2).)*\2[gpI\d]*|\/[^/]*\/!?[pd])$/;

const sed = defineTool('sed', {
  options: 'e|expression= f|file= n|quiet|silent E|r|regexp-extended z|null-data i|in-place backup=',
  // The suffix of a backup can only be joined to its option.
  respell: (args) =>
    args.flatMap((arg) => /^(-[nEr]*i|--in-place)=?(.+)$/.exec(arg)?.slice(1).toSpliced(1, 0, '--backup') ?? [arg]),
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const operands = [...options.operands];
    const scripts = options.has('e') || options.has('f') ? options.values('e') : operands.splice(0, 1);
    const fault = sedFault(scripts);
    if (fault) throw new UsageError(fault);
    const paths = operands.filter(
      (path) => path === '-' || tool.attempt(`can't read ${path}`, () => io.files.readBytes(path)),
    );
    const suffix = options.value('backup');
    for (const path of suffix ? paths : []) io.files.write(path + suffix, io.files.readBytes(path));
    const args = [
      ...spelledOut(options, 'nEzi', 'f'),
      ...scripts.flatMap((script) => [
        '-e',
        withoutChangeSlash(options.has('E') ? withBasicAddresses(script) : script),
      ]),
      ...paths,
    ];
    const streams = !options.has('f') && !options.has('z') && scripts.every((script) => LINE_BY_LINE.test(script));
    const call = streams ? callFilter : callLibrary;
    const status = paths.length > 0 || operands.length === 0 ? emit(await call('sed', args, io), io) : 0;
    tool.status = paths.length < operands.length ? 2 : status;
  },
});

/** An awk program that looks at the end of its input, or acts on the world. */
const NEEDS_ALL_INPUT = /END|system|getline|rand|print.*[>|]/s;

/** The library gives a variable of `-v` no special meaning, so the separators are set in a BEGIN block. */
const awk = defineTool('awk', {
  options: 'F|field-separator= v|assign= f|file=',
  stopAtOperand: true,
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const operands = [...options.operands];
    const programs = options.has('f') ? options.values('f').map((path) => io.files.read(path)) : operands.splice(0, 1);
    if (programs.length === 0) throw new UsageError("usage: awk [-F SEPARATOR] [-v NAME=VALUE] 'PROGRAM' [FILE]...", 2);
    const separators = options.values('v').flatMap((assignment) => {
      const [, name, value = ''] = /^(O?[FR]S)=(.*)/s.exec(assignment) ?? [];
      return name ? [`BEGIN { ${name} = "${value.replaceAll('"', '\\"')}" }`] : [];
    });
    const args = [...spelledOut(options, '', 'Fv'), [...separators, ...programs].join('\n'), ...operands];
    const call = programs.some((program) => NEEDS_ALL_INPUT.test(program)) ? callLibrary : callFilter;
    tool.status = emit(await call('awk', args, io), io);
  },
});

const paste = defineTool('paste', {
  options: 's|serial d|delimiters=',
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const paths = options.operands.length > 0 ? options.operands : ['-'];
    tool.status = emit(await callLibrary('paste', [...spelledOut(options, 's', 'd'), ...paths], io), io);
  },
});

const BASE64_LINE = 76;

const base64 = defineTool('base64', {
  options: 'd|decode w|wrap= i|ignore-garbage',
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const bytes = Buffer.concat((await tool.inputs()).map((input) => input.bytes));
    if (!options.has('d')) {
      const width = Number(options.value('w') ?? BASE64_LINE);
      if (!Number.isInteger(width) || width < 0) throw new UsageError(`invalid wrap size: ‘${options.value('w')}’`);
      io.out(
        width === 0
          ? bytes.toString('base64')
          : bytes.toString('base64').replace(new RegExp(`.{1,${width}}`, 'g'), '$&\n'),
      );
      return;
    }
    const text = bytes.toString().replace(options.has('i') ? /[^\w+/=]/g : /\n/g, '');
    // What comes before a stray character is still decoded.
    const sound = /^[A-Za-z0-9+/=]*/.exec(text)?.[0] ?? '';
    for (const piece of sound.match(/[^=]+/g) ?? []) io.out(Buffer.from(piece, 'base64'));
    if (sound !== text || text.length % 4 !== 0) tool.fail('invalid input');
  },
});

const env = defineTool('env', {
  options: 'i|ignore-environment u|unset=',
  stopAtOperand: true,
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const variables = new Map(options.has('i') ? [] : Object.entries(io.env));
    for (const name of options.values('u')) variables.delete(name);
    const command = [...options.operands];
    while (command[0]?.includes('=')) {
      const [name = '', value = ''] = command.shift()?.split(/=(.*)/s) ?? [];
      variables.set(name, value);
    }
    if (command.length === 0) tool.printLines([...variables].map(([name, value]) => `${name}=${value}`));
    else tool.status = await io.run(shellQuote(command), { env: Object.fromEntries(variables) });
  },
});

export const ADAPTED_TOOLS = [
  grepTool('grep', []),
  grepTool('egrep', ['-E']),
  grepTool('fgrep', ['-F']),
  sed,
  awk,
  paste,
  base64,
  env,
];
