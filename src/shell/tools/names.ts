// Tools that work out or make up the name of a file.

import { Random } from '../../base/random.ts';
import { UsageError } from '../options.ts';
import { joinPath } from '../paths.ts';
import { defineTool, misuse, operandsOf } from './tool.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

const partsOf = (path: string): string[] => path.replace(/(?<=[^/])\/+$/, '').split('/');

const basename = defineTool('basename', {
  options: 'a|multiple s|suffix=',
  stopAtOperand: true,
  run(tool): void {
    const { options } = tool;
    const isList = options.has('a', 's');
    const paths = [...options.operands];
    if (paths.length === 0) throw misuse('basename', 'missing operand');
    if (!isList && paths.length > 2) throw misuse('basename', `extra operand ‘${paths[2]}’`);
    const suffix = isList ? options.value('s') : paths.splice(1)[0];
    const names = paths.map((path) => partsOf(path).at(-1) || path.charAt(0));
    tool.printLines(
      names.map((name) => (suffix && name !== suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name)),
    );
  },
});

const dirname = defineTool('dirname', {
  options: '',
  run(tool): void {
    const { operands } = tool.options;
    if (operands.length === 0) throw misuse('dirname', 'missing operand');
    const folderOf = (path: string): string => partsOf(path).slice(0, -1).join('/').replace(/\/+$/, '');
    tool.printLines(operands.map((path) => folderOf(path) || (path.startsWith('/') ? '/' : '.')));
  },
});

const mktemp = defineTool('mktemp', {
  options: 'd|directory u|dry-run p= tmpdir? t suffix=',
  run(tool): void {
    const { options, io } = tool;
    const [given] = options.operands;
    const isInTemporary = given === undefined || options.has('p', 'tmpdir', 't');
    const folder = options.value('p') || options.value('tmpdir') || io.env.TMPDIR || '/tmp';
    const name = (given ?? 'tmp.XXXXXXXXXX') + (options.value('suffix') ?? '');
    const template = isInTemporary ? joinPath(folder, name) : name;
    const blanks = /X{3,}(?=[^X/]*$)/;
    if (!blanks.test(name)) throw new UsageError(`too few X's in template ‘${name}’`);
    const random = new Random(`${io.now()}/${io.work.steps}/${template}`);
    let path: string;
    do path = template.replace(blanks, ({ length }) => random.text(length, LETTERS));
    while (io.files.stat(path));
    tool.attempt(`failed to create ${options.has('d') ? 'directory' : 'file'} via template ‘${template}’`, () => {
      if (!options.has('u') && options.has('d')) io.files.makeFolder(path, { mode: 0o700 });
      else if (!options.has('u')) io.files.write(path, '', { mode: 0o600 });
      tool.printLines([path]);
    });
  },
});

const realpath = defineTool('realpath', {
  options: '',
  run(tool): void {
    const { files } = tool.io;
    tool.printLines(operandsOf(tool).map((path) => (files.stat(path) ? files.realPath(path) : files.resolve(path))));
  },
});

export const NAME_TOOLS = [basename, dirname, mktemp, realpath];
