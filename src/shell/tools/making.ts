import { FileError, type Files, isFolder } from '../files.ts';
import { parentOf } from '../paths.ts';
import { defineTool, modeOf, operandsOf } from './tool.ts';

function makeOneFolder(files: Files, path: string, mode: number | undefined): true {
  if (files.stat(path)) throw new FileError('EEXIST', 'mkdir', path);
  files.realPath(parentOf(files.resolve(path)));
  files.makeFolder(path, { mode });
  return true;
}

export const mkdir = defineTool('mkdir', {
  options: 'p|parents m|mode= v|verbose',
  run(tool): void {
    const { options, io } = tool;
    for (const path of operandsOf(tool)) {
      const ancestors = options.has('p')
        ? [...path.matchAll(/(?<=[^/])\/(?=[^/])/g)].map(({ index }) => path.slice(0, index))
        : [];
      for (const folder of [...ancestors, path]) {
        if (options.has('p') && isFolder(io.files, folder)) continue;
        const mode = folder === path ? modeOf(tool) : undefined;
        if (!tool.attempt(`cannot create directory ‘${folder}’`, () => makeOneFolder(io.files, folder, mode))) break;
        if (options.has('v')) tool.printLines([`mkdir: created directory '${folder}'`]);
      }
    }
  },
});

export const touch = defineTool('touch', {
  options: 'c|no-create',
  run(tool): void {
    const { files } = tool.io;
    for (const path of operandsOf(tool)) {
      if (files.stat(path)) tool.attempt(`cannot touch '${path}'`, () => files.touch(path));
      else if (!tool.options.has('c')) tool.attempt(`cannot touch '${path}'`, () => files.write(path, ''));
    }
  },
});
