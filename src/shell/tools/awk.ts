import { UsageError } from '../options.ts';
import { callFilter } from './filters.ts';
import { callLibrary, emit } from './library.ts';
import { spelledOut } from './spelled-out.ts';
import { defineTool } from './tool.ts';

/** An awk program that looks at the end of its input, or acts on the world. */
const NEEDS_ALL_INPUT = /END|system|getline|rand|print.*[>|]/s;

/** The library gives a variable of `-v` no special meaning, so the separators are set in a BEGIN block. */
export const awk = defineTool('awk', {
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
