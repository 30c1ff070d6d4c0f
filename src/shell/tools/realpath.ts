import { operandsOf } from './file-operands.ts';
import { defineTool } from './tool.ts';

export const realpath = defineTool('realpath', {
  options: '',
  run(tool): void {
    const { files } = tool.io;
    tool.printLines(operandsOf(tool).map((path) => (files.stat(path) ? files.realPath(path) : files.resolve(path))));
  },
});
