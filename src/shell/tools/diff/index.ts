import { NotSimulated } from '../../../base/not-simulated.ts';
import { compareText } from '../../../base/text.ts';
import { linesWithEnds } from '../../bytes.ts';
import { isFolder } from '../../files.ts';
import { type Options, UsageError } from '../../options.ts';
import { baseName, joinPath } from '../../paths.ts';
import { formatDate } from '../date.ts';
import { countOption, defineTool, type ToolRun } from '../tool.ts';
import { changesBetween } from './changes.ts';
import { normalFormat, type Sides, unifiedFormat } from './formats.ts';

const [SAME, DIFFERENT, TROUBLE] = [0, 1, 2];

/** A line as it is compared. */
function keyMaker(options: Options): (line: string) => string {
  const edits: [string, (line: string) => string][] = [
    ['strip-trailing-cr', (line) => line.replace('\r\n', '\n')],
    ['Z', (line) => line.trimEnd()],
    ['b', (line) => line.trimEnd().replace(/\s+/g, ' ')],
    ['w', (line) => line.replace(/\s+/g, '')],
    ['i', (line) => line.toLowerCase()],
  ];
  const wanted = edits.filter(([name]) => options.has(name));
  return (line) => wanted.reduce((text, [, edit]) => edit(text), line);
}

async function compareFiles(tool: ToolRun, paths: [string, string], heading: string): Promise<number> {
  const { options, io, output } = tool;
  const texts: string[] = [];
  for (const path of paths)
    texts.push(
      ...(options.has('N') && path !== '-' && !io.files.stat(path) ? [''] : await tool.texts(undefined, [path])),
    );
  if (texts.length < 2) return TROUBLE;
  const [left = [], right = []] = texts.map(linesWithEnds);
  const sides: Sides = [left, right];
  const keyOf = keyMaker(options);
  const changes = changesBetween(left.map(keyOf), right.map(keyOf), io.work);
  const named = paths.join(' and ');
  if (changes.length === 0) output.write(options.has('s') ? `Files ${named} are identical\n` : '');
  else if (options.has('q')) output.write(`Files ${named} differ\n`);
  else if (texts.some((text) => text.includes('\0'))) output.write(`Binary files ${named} differ\n`);
  else if (!options.has('u', 'U')) output.write(heading + normalFormat(sides, changes));
  else {
    const [from, to] = paths.map((path, index) => {
      const modified = new Date(path === '-' ? io.now() : (io.files.stat(path)?.modified ?? 0));
      return options.values('label')[index] ?? `${path}\t${formatDate('%F %T.%N %z', modified)}`;
    });
    const context = countOption(tool, 'U', 3);
    output.write(`${heading}--- ${from}\n+++ ${to}\n${unifiedFormat(sides, changes, context)}`);
  }
  return changes.length === 0 ? SAME : DIFFERENT;
}

async function compareFolders(tool: ToolRun, left: string, right: string): Promise<number> {
  const { options, io, output } = tool;
  const [leftNames, rightNames] = [left, right].map((path) => new Set(io.files.stat(path) ? io.files.list(path) : []));
  const flags = io.args.filter((arg) => !options.operands.includes(arg));
  let status = SAME;
  for (const name of [...new Set([...(leftNames ?? []), ...(rightNames ?? [])])].sort(compareText)) {
    const paths: [string, string] = [joinPath(left, name), joinPath(right, name)];
    const kinds = paths.map((path) => io.files.stat(path)?.kind);
    let result = DIFFERENT;
    if (kinds.includes(undefined) && !options.has('N'))
      output.write(`Only in ${leftNames?.has(name) ? left : right}: ${name}\n`);
    else if (!kinds.includes('folder'))
      result = await compareFiles(tool, paths, `${['diff', ...flags, ...paths].join(' ')}\n`);
    else if (kinds.includes('file')) {
      const [first, second] = kinds.map((kind) => (kind === 'file' ? 'regular file' : 'directory'));
      output.write(`File ${paths[0]} is a ${first} while file ${paths[1]} is a ${second}\n`);
    } else if (options.has('r')) result = await compareFolders(tool, ...paths);
    else {
      output.write(`Common subdirectories: ${paths.join(' and ')}\n`);
      result = SAME;
    }
    status = Math.max(status, result);
  }
  return status;
}

export const diff = defineTool('diff', {
  options:
    'u U= q|brief s|report-identical-files r|recursive N|new-file i|ignore-case w|ignore-all-space b|ignore-space-change Z|ignore-trailing-space strip-trailing-cr label= color?',
  respell: (args) => args.map((arg) => arg.replace(/^--unified$/, '-u').replace(/^(--unified=|-u(?=\d))/, '-U')),
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const [left, right, extra] = options.operands;
    if (options.value('color') === 'always') throw new NotSimulated('diff --color=always', 'leave it out');
    if (left === undefined || right === undefined || extra !== undefined) {
      const fault = extra ? `extra operand '${extra}'` : `missing operand after '${io.args.at(-1) ?? 'diff'}'`;
      throw new UsageError(`${fault}\ndiff: Try 'diff --help' for more information.`, TROUBLE);
    }
    const fileFor = (path: string, other: string): string =>
      isFolder(io.files, path) ? joinPath(path, baseName(other)) : path;
    tool.status = await (isFolder(io.files, left) && isFolder(io.files, right)
      ? compareFolders(tool, left, right)
      : compareFiles(tool, [fileFor(left, right), fileFor(right, left)], ''));
  },
});
