import { NotSimulated } from '../../../base/not-simulated.ts';
import { linesOf } from '../../bytes.ts';
import { isFolder } from '../../files.ts';
import { patternRegex } from '../../interpreter/patterns.ts';
import { type Options, UsageError } from '../../options.ts';
import { baseName } from '../../paths.ts';
import type { Program } from '../../program.ts';
import { Pattern } from '../../regex/pattern.ts';
import { RegexFault, type Syntax } from '../../regex/tree.ts';
import { LineReader } from '../text-streams.ts';
import { bareNumberAs, defineTool, type ToolRun } from '../tool.ts';
import { Search, type SearchSettings } from './search.ts';

const TROUBLE = 2;
const DIALECTS = { G: 'basic', E: 'extended', F: 'fixed', P: 'perl' } as const;
const OPTIONS = [
  'e|regexp= f|file= G|basic-regexp E|extended-regexp F|fixed-strings P|perl-regexp i|y|ignore-case v|invert-match',
  'w|word-regexp x|line-regexp c|count l|files-with-matches L|files-without-match o|only-matching q|quiet|silent',
  'n|line-number b|byte-offset h|no-filename H|with-filename label= s|no-messages r|recursive R|dereference-recursive',
  'A|after-context= B|before-context= C|context= group-separator= no-group-separator m|max-count= z|null-data Z|null',
  'include= exclude= exclude-dir= a|text I line-buffered color|colour?',
].join(' ');

function patternsOf({ options, io }: ToolRun, sources: readonly string[]): Pattern[] {
  const dialects = Object.entries(DIALECTS).filter(([letter]) => options.has(letter));
  if (dialects.length > 1) throw new UsageError('conflicting matchers specified', TROUBLE);
  const wholeWord = options.has('w') ? 'word' : undefined;
  const syntax: Syntax = {
    dialect: dialects[0]?.[1] ?? 'basic',
    ignoresCase: options.has('i'),
    isMultiline: options.has('z') && options.has('P'),
    whole: options.has('x') ? 'line' : wholeWord,
    warn: (message) => io.err(`${io.name}: warning: ${message}\n`),
  };
  try {
    return sources.map((source) => new Pattern(source, syntax, io.work));
  } catch (error) {
    throw error instanceof RegexFault ? new UsageError(error.message, TROUBLE) : error;
  }
}

function contextLength(options: Options, letter: string): number {
  const text = options.value(letter) ?? options.value('C') ?? '0';
  if (!/^\d+$/.test(text)) throw new UsageError(`${text}: invalid context length argument`, TROUBLE);
  return Number(text);
}

function settingsOf(options: Options, patterns: Pattern[]): SearchSettings {
  const most = Number(options.value('m') ?? -1);
  if (!Number.isInteger(most)) throw new UsageError('invalid max count', TROUBLE);
  const isGrouped = options.has('A', 'B', 'C') && !options.has('no-group-separator');
  const shown = options.has('o') ? 'matches' : 'lines';
  return {
    patterns,
    isInverted: options.has('v'),
    shows: options.has('q', 'l', 'L', 'c') ? 'nothing' : shown,
    mostLines: Math.min(
      most < 0 ? Number.POSITIVE_INFINITY : most,
      options.has('q', 'l', 'L') ? 1 : Number.POSITIVE_INFINITY,
    ),
    before: contextLength(options, 'B'),
    after: contextLength(options, 'A'),
    groupSeparator: isGrouped ? (options.value('group-separator') ?? '--') : undefined,
    showsNumbers: options.has('n'),
    showsOffsets: options.has('b'),
    lineEnd: options.has('z') ? '\0' : '\n',
  };
}

function attempt<T>(tool: ToolRun, path: string, action: () => T): T | undefined {
  return tool.attempt(path, action, { isSilent: tool.options.has('s') });
}

/** The files that an operand stands for. The empty operand is the current folder, whose name is not shown. */
function* filesAt(tool: ToolRun, path: string, above: readonly string[] = []): Generator<string> {
  const { options, io } = tool;
  const isNamedBy = (option: string): boolean =>
    options.values(option).some((glob) => patternRegex(glob.replace(/\/$/, ''), io.work).test(baseName(path)));
  if (!options.has('r', 'R') || !isFolder(io.files, path || '.')) {
    if (path === '-' || (!isNamedBy('exclude') && (!options.has('include') || isNamedBy('include')))) yield path;
    return;
  }
  const realPath = io.files.realPath(path || '.');
  if (above.includes(realPath) || (path !== '' && isNamedBy('exclude-dir'))) return;
  for (const name of attempt(tool, path, () => io.files.list(path || '.')) ?? []) {
    const child = path === '' ? name : `${path.replace(/\/+$/, '')}/${name}`;
    io.work.spend(100);
    if (options.has('R') || io.files.linkTarget(child) === undefined) yield* filesAt(tool, child, [...above, realPath]);
  }
}

/** Whether any line was selected. */
async function searchFile(tool: ToolRun, search: Search, path: string, showsName: boolean): Promise<boolean> {
  const { options, io, output } = tool;
  const reader = attempt(tool, path, () => LineReader.open(io, output, path));
  if (!reader) return false;
  const name = path === '-' ? (options.value('label') ?? '(standard input)') : path;
  const isBinary = !(await reader.isAtEnd()) && !options.has('a', 'z') && reader.unread.includes('\0');
  if (isBinary && options.has('I')) return false;
  const isSummary = options.has('q', 'l', 'L', 'c');
  const count = await search.scan(reader, showsName ? name : undefined, isBinary && !isSummary);
  if (options.has('q')) return count > 0;
  if (options.has('l', 'L')) {
    if (options.has(count > 0 ? 'l' : 'L')) output.write(name + (options.has('Z') ? '\0' : '\n'));
  } else if (options.has('c')) output.write(`${showsName ? `${name}:` : ''}${count}\n`);
  else if (isBinary && count > 0) tool.warn(`${name}: binary file matches`);
  return count > 0;
}

async function run(tool: ToolRun): Promise<void> {
  const { options, io } = tool;
  if (options.value('color') === 'always') throw new NotSimulated('grep --color=always', 'leave it out');
  if (options.has('Z') && !options.has('l', 'L')) throw new NotSimulated('this use of -Z', 'add -l');
  const paths = [...options.operands];
  const typed = options.has('e', 'f') ? options.values('e') : paths.splice(0, 1);
  const listed = options.has('f') ? await tool.texts(undefined, options.values('f')) : [];
  if (tool.status !== 0 || (typed.length === 0 && !options.has('f'))) {
    if (tool.status === 0)
      io.err("Usage: grep [OPTION]... PATTERNS [FILE]...\nTry 'grep --help' for more information.\n");
    tool.status = TROUBLE;
    return;
  }
  const sources = [...typed.flatMap((text) => text.split('\n')), ...listed.flatMap(linesOf)];
  const search = new Search(settingsOf(options, patternsOf(tool, sources)), tool.output);
  if (paths.length === 0) paths.push(options.has('r', 'R') ? '' : '-');
  let hasFound = false;
  for (const operand of paths) {
    for (const path of filesAt(tool, operand)) {
      const showsName = options.has('H') || (!options.has('h') && (paths.length > 1 || path !== operand));
      hasFound = (await searchFile(tool, search, path, showsName)) || hasFound;
      if (hasFound && options.has('q')) {
        tool.status = 0;
        return;
      }
    }
  }
  tool.status = tool.status === 0 ? Number(!hasFound) : TROUBLE;
}

function grepTool(name: string, preset: readonly string[]): Program {
  const withNumbers = bareNumberAs('C', 'ABCemf');
  return defineTool(name, { options: OPTIONS, respell: (args) => withNumbers([...preset, ...args]), run });
}

export const GREP_TOOLS = [grepTool('grep', []), grepTool('egrep', ['-E']), grepTool('fgrep', ['-F'])];
