import { UsageError } from '../options.ts';
import { baseName, isWithin, joinPath, parentOf } from '../paths.ts';
import { copyTree } from './library-files.ts';
import { defineTool, modeOf, operandsOf, type ToolRun } from './tool.ts';

/** Each source with where it goes: into a folder that exists, or else to the last operand itself. */
function destinations(tool: ToolRun): [source: string, target: string][] {
  const sources = [...operandsOf(tool)];
  const target = tool.options.value('t') ?? sources.pop() ?? '';
  if (sources.length === 0) throw new UsageError(`missing destination file operand after '${target}'`);
  const isFolder = tool.io.files.stat(target)?.kind === 'folder';
  if (sources.length > 1 && !isFolder) throw new UsageError(`target '${target}': No such file or directory`);
  return sources.map((source) => [source, isFolder ? joinPath(target, baseName(source)) : target]);
}

function copy(tool: ToolRun, source: string, target: string): void {
  const { options, io } = tool;
  const { files } = io;
  const stat = files.stat(source);
  const [from, to] = [files.resolve(source), files.resolve(target)];
  if (!stat) tool.failToFind(`cannot stat '${source}'`, source);
  else if (stat.kind === 'folder' && !options.has('r', 'a'))
    tool.fail(`-r not specified; omitting directory '${source}'`);
  else if (from === to) tool.fail(`'${source}' and '${target}' are the same file`);
  else if (stat.kind === 'folder' && isWithin(to, from))
    tool.fail(`cannot copy a directory, '${source}', into itself, '${target}'`);
  else if (!files.allows(source, 'read')) tool.fail(`cannot open '${source}' for reading: Permission denied`);
  else if (target.endsWith('/') && stat.kind === 'file')
    tool.fail(`cannot create regular file '${target}': Not a directory`);
  else {
    tool.attempt(`cannot create ${stat.kind === 'file' ? 'regular file' : 'directory'} '${target}'`, () => {
      copyTree(files, source, files, target);
      if (options.has('p', 'a')) files.touch(target, stat.modified);
      if (options.has('v')) tool.printLines([`'${source}' -> '${target}'`]);
    });
  }
}

export const cp = defineTool('cp', {
  options: 'r|R|recursive a|archive p f|force i|interactive n|no-clobber L v|verbose t|target-directory=',
  async run(tool): Promise<void> {
    const { options, io } = tool;
    for (const [source, target] of destinations(tool)) {
      if (io.files.stat(target)?.kind === 'file') {
        if (options.has('n')) continue;
        if (options.has('i') && !/^y/i.test((await io.stdin.readLine(`cp: overwrite '${target}'? `)) ?? '')) continue;
      }
      copy(tool, source, target);
    }
  },
});

export const install = defineTool('install', {
  // What root installs is root's already.
  options: 'm|mode= d|directory D o|owner= g|group=',
  run(tool): void {
    const { options, io } = tool;
    const mode = modeOf(tool) ?? 0o755;
    if ([options.value('o'), options.value('g')].some((owner) => owner && owner !== io.user.name)) {
      throw new UsageError('another owner is not simulated; use chown afterwards');
    }
    if (options.has('d')) {
      for (const path of operandsOf(tool))
        tool.attempt(`cannot create directory ‘${path}’`, () => io.files.makeFolder(path, { mode }));
      return;
    }
    for (const [source, target] of destinations(tool)) {
      if (options.has('D')) io.files.makeFolder(parentOf(io.files.resolve(target)));
      copy(tool, source, target);
      if (tool.status === 0) io.files.chmod(target, mode);
    }
  },
});
