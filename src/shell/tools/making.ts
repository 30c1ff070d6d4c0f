// Tools that make and copy files.
import { LIMITS } from '../../base/limits.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { FileError, type Files } from '../files.ts';
import { UsageError } from '../options.ts';
import { baseName, isWithin, joinPath, parentOf } from '../paths.ts';
import { copyTree } from './library-files.ts';
import { byteCount, defineTool, type ToolRun } from './tool.ts';

function operandsOf({ options }: ToolRun): string[] {
  if (options.operands.length === 0) throw new UsageError('missing operand');
  return options.operands;
}

function modeOf({ options }: ToolRun): number | undefined {
  const text = options.value('m');
  if (text !== undefined && !/^[0-7]{3,4}$/.test(text))
    throw new UsageError(`invalid mode ‘${text}’; give it in octal`);
  return text === undefined ? undefined : Number.parseInt(text, 8);
}

function makeOneFolder(files: Files, path: string, mode: number | undefined): true {
  if (files.stat(path)) throw new FileError('EEXIST', 'mkdir', path);
  files.realPath(parentOf(files.resolve(path)));
  files.makeFolder(path, { mode });
  return true;
}

const mkdir = defineTool('mkdir', {
  options: 'p|parents m|mode= v|verbose',
  run(tool): void {
    const { options, io } = tool;
    for (const path of operandsOf(tool)) {
      const ancestors = options.has('p')
        ? [...path.matchAll(/(?<=[^/])\/(?=[^/])/g)].map(({ index }) => path.slice(0, index))
        : [];
      for (const folder of [...ancestors, path]) {
        if (options.has('p') && io.files.stat(folder)?.kind === 'folder') continue;
        const mode = folder === path ? modeOf(tool) : undefined;
        if (!tool.attempt(`cannot create directory ‘${folder}’`, () => makeOneFolder(io.files, folder, mode))) break;
        if (options.has('v')) tool.printLines([`mkdir: created directory '${folder}'`]);
      }
    }
  },
});

const touch = defineTool('touch', {
  options: 'c|no-create',
  run(tool): void {
    const { files } = tool.io;
    for (const path of operandsOf(tool)) {
      if (files.stat(path)) tool.attempt(`cannot touch '${path}'`, () => files.touch(path));
      else if (!tool.options.has('c')) tool.attempt(`cannot touch '${path}'`, () => files.write(path, ''));
    }
  },
});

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
  if (!stat) tool.attempt(`cannot stat '${source}'`, () => files.readBytes(source));
  else if (stat.kind === 'folder' && !options.has('r') && !options.has('a'))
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
      if (options.has('p') || options.has('a')) files.touch(target, stat.modified);
      if (options.has('v')) tool.printLines([`'${source}' -> '${target}'`]);
    });
  }
}

const cp = defineTool('cp', {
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

const install = defineTool('install', {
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

const realpath = defineTool('realpath', {
  options: '',
  run(tool): void {
    const { files } = tool.io;
    tool.printLines(operandsOf(tool).map((path) => (files.stat(path) ? files.realPath(path) : files.resolve(path))));
  },
});

function sizeOperand(text: string | undefined): number {
  const bytes = byteCount(text ?? '');
  if (!(bytes >= 0)) throw new UsageError(`invalid number: ‘${text ?? ''}’`);
  return bytes;
}

const truncate = defineTool('truncate', {
  options: 's|size=',
  run(tool): void {
    const { files } = tool.io;
    const size = sizeOperand(tool.options.value('s'));
    for (const path of operandsOf(tool)) {
      tool.attempt(`cannot open '${path}' for writing`, () => {
        if (size === 0 || !files.stat(path)?.size) files.allocate(path, size);
        else files.write(path, Buffer.concat([files.readBytes(path)], Math.min(size, LIMITS.fileBytes + 1)));
      });
    }
  },
});

/** Only as people use it to fill a disk. */
const dd = defineTool('dd', {
  options: '',
  run(tool): void {
    const settings = new Map(operandsOf(tool).map((operand) => [operand.split('=')[0], operand.replace(/^\w+=/, '')]));
    const path = settings.get('of');
    if (!path || !/^\/dev\/(zero|u?random)$/.test(settings.get('if') ?? '')) {
      throw new NotSimulated('this use of dd', 'use dd if=/dev/zero of=FILE bs=SIZE count=N, or cp');
    }
    const count = sizeOperand(settings.get('count'));
    const bytes = sizeOperand(settings.get('bs') ?? '512') * count;
    tool.attempt(`error writing '${path}'`, () => {
      tool.io.files.allocate(path, bytes);
      tool.io.err(`${count}+0 records in\n${count}+0 records out\n${bytes} bytes copied\n`);
    });
  },
});

export const MAKING_TOOLS = [mkdir, touch, cp, install, realpath, truncate, dd];
