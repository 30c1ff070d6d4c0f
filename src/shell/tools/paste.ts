import { callLibrary, emit } from './library.ts';
import { spelledOut } from './spelled-out.ts';
import { defineTool } from './tool.ts';

export const paste = defineTool('paste', {
  options: 's|serial d|delimiters=',
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const paths = options.operands.length > 0 ? options.operands : ['-'];
    tool.status = emit(await callLibrary('paste', [...spelledOut(options, 's', 'd'), ...paths], io), io);
  },
});
