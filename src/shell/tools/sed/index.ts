import { markedBytes } from '../../escapes.ts';
import { reasonOf } from '../../file-errors.ts';
import { isFolder } from '../../files.ts';
import { checkOutputSize } from '../../interpreter/streams.ts';
import { UsageError } from '../../options.ts';
import { baseName, joinPath, parentOf } from '../../paths.ts';
import { defineTool, type ToolRun } from '../tool.ts';
import { Editor, type EditorSettings } from './editor.ts';
import { ScriptParser, type ScriptSource } from './parser.ts';
import type { Command } from './script.ts';
import { INPUT_OUTPUT_FAULT, SedInput, SedOutput } from './streams.ts';

function opening<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new UsageError(`couldn't open file ${path}: ${reasonOf(error)}`, INPUT_OUTPUT_FAULT);
  }
}

async function sourcesOf({ options, io }: ToolRun, operands: string[]): Promise<ScriptSource[]> {
  const sources: ScriptSource[] = [];
  for (const [name, value] of options.inOrder) {
    if (name === 'e') sources.push({ text: value });
    if (name !== 'f') continue;
    const text = value === '-' ? await io.stdin.read() : opening(value, () => io.files.read(value));
    sources.push({ text, path: value });
  }
  if (sources.length > 0) return sources;
  const text = operands.shift();
  if (text === undefined) throw new UsageError('usage: sed [OPTION]... SCRIPT [FILE]...');
  return [{ text }];
}

/** The files of `w` are emptied before any line is read. */
function writtenFiles({ io, output }: ToolRun, commands: readonly Command[], lineEnd: string): Map<string, SedOutput> {
  const paths = commands.flatMap(({ name, argument, substitution }) =>
    'wW'.includes(name) ? argument : (substitution?.path ?? []),
  );
  const writerTo = (path: string): ((text: string) => void) => {
    if (path === '/dev/stdout') return (text) => output.write(text);
    if (path === '/dev/stderr') return io.err;
    opening(path, () => io.files.write(path, ''));
    return (text) => io.files.append(path, markedBytes(text));
  };
  return new Map(paths.map((path) => [path, new SedOutput(writerTo(path), lineEnd)]));
}

/** The real sed writes a new file beside the old one, so it is the folder that must be writable. */
function canEditInPlace(tool: ToolRun, path: string): boolean {
  const { files } = tool.io;
  if (isFolder(files, path)) {
    tool.fail(`couldn't edit ${path}: not a regular file`);
    tool.status = INPUT_OUTPUT_FAULT;
    return false;
  }
  if (!files.allows(path, 'read') || files.allows(parentOf(files.resolve(path)), 'write')) return true;
  const folder = path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.';
  throw new UsageError(`couldn't open temporary file ${folder}/sedXXXXXX: Permission denied`, INPUT_OUTPUT_FAULT);
}

function save({ io: { files }, options }: ToolRun, path: string, text: string): void {
  const suffix = options.value('i');
  const { mode = 0 } = files.stat(path) ?? {};
  if (suffix) {
    const name = suffix.includes('*') ? suffix.replaceAll('*', baseName(path)) : baseName(path) + suffix;
    files.write(joinPath(parentOf(files.resolve(path)), name), files.readBytes(path), { mode });
  }
  if (!files.allows(path, 'write')) files.remove(path);
  files.write(path, markedBytes(text), files.stat(path) ? {} : { mode });
}

async function editAll(tool: ToolRun, settings: EditorSettings, paths: readonly string[]): Promise<void> {
  const { options, io } = tool;
  const { lineEnd } = settings;
  const isInPlace = options.has('i');
  const shown = new SedOutput((text) => tool.output.write(text), lineEnd);
  let hold = '';
  for (const group of isInPlace || options.has('s') ? paths.map((path) => [path]) : [paths]) {
    const [path = ''] = group;
    if (isInPlace && !canEditInPlace(tool, path)) continue;
    let edited = '';
    const keep = (text: string): void => {
      edited += text;
      checkOutputSize(edited.length);
    };
    const input = new SedInput(tool, group, lineEnd);
    const editor = new Editor(tool, settings, input, isInPlace ? new SedOutput(keep, lineEnd) : shown);
    editor.hold = hold;
    await editor.run();
    hold = editor.hold;
    if (isInPlace && io.files.allows(path, 'read')) save(tool, path, edited);
    if (editor.exitStatus) tool.status = editor.exitStatus;
    if (editor.exitStatus !== undefined) return;
  }
}

export const sed = defineTool('sed', {
  options:
    'e|expression= f|file= n|quiet|silent E|r|regexp-extended z|null-data i|in-place? s|separate u|unbuffered follow-symlinks',
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const paths = [...options.operands];
    const sources = await sourcesOf(tool, paths);
    const commands = new ScriptParser(options.has('E') ? 'extended' : 'basic', io.work).parse(sources);
    if (options.has('i') && paths.length === 0) throw new UsageError('no input files', INPUT_OUTPUT_FAULT);
    const lineEnd = options.has('z') ? '\0' : '\n';
    const isQuiet = options.has('n') || /^#n(\n|$)/.test(sources[0]?.text ?? '');
    const written = writtenFiles(tool, commands, lineEnd);
    await editAll(tool, { commands, isQuiet, lineEnd, written }, paths.length > 0 ? paths : ['-']);
  },
});
