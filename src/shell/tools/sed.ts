import { UsageError } from '../options.ts';
import { callFilter } from './filters.ts';
import { callLibrary, emit } from './library.ts';
import { sedFault } from './sed-syntax.ts';
import { spelledOut } from './spelled-out.ts';
import { defineTool } from './tool.ts';

/** The library keeps the backslash of a one-line `c\text`. */
const withoutChangeSlash = (script: string): string =>
  script.replace(/^((?:\/(?:\\.|[^/])*\/|[\d$,\s])*c)\\(?=\S)/, '$1 ');

/** A substitution, a command that takes the rest of its line, or an address, whose expression is the second group. */
const SED_PART = /[sy]([^\\\n])(?:(?:\\.|(?!\1)[^\\])*\1){2}\w*|[aicrw#].*|\/((?:\\.|[^\\/])*)\//g;

/** The library reads an address as a basic expression even with -E. */
const withBasicAddresses = (script: string): string =>
  script.replace(SED_PART, (part, _delimiter, address: string | undefined) => {
    if (address === undefined) return part;
    return part.replace(/\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\.|[()|+?{}]/g, (piece) => {
      if (piece.length === 1) return `\\${piece}`;
      return /^\\[()|+?{}]$/.test(piece) ? piece.slice(1) : piece;
    });
  });

/** One substitution, or one `p` or `d` for a pattern: scripts that never look ahead or ask for the last line. */
const LINE_BY_LINE = /^(s([/|#,])((?!\2).)*\2((?!\2).)*\2[gpI\d]*|\/[^/]*\/!?[pd])$/;

export const sed = defineTool('sed', {
  options: 'e|expression= f|file= n|quiet|silent E|r|regexp-extended z|null-data i|in-place backup=',
  // The suffix of a backup can only be joined to its option.
  respell: (args) =>
    args.flatMap((arg) => /^(-[nEr]*i|--in-place)=?(.+)$/.exec(arg)?.slice(1).toSpliced(1, 0, '--backup') ?? [arg]),
  async run(tool): Promise<void> {
    const { options, io } = tool;
    const operands = [...options.operands];
    const scripts = options.has('e') || options.has('f') ? options.values('e') : operands.splice(0, 1);
    const fault = sedFault(scripts);
    if (fault) throw new UsageError(fault);
    const paths = operands.filter(
      (path) => path === '-' || tool.attempt(`can't read ${path}`, () => io.files.readBytes(path)),
    );
    const suffix = options.value('backup');
    for (const path of suffix ? paths : []) io.files.write(path + suffix, io.files.readBytes(path));
    const args = [
      ...spelledOut(options, 'nEzi', 'f'),
      ...scripts.flatMap((script) => [
        '-e',
        withoutChangeSlash(options.has('E') ? withBasicAddresses(script) : script),
      ]),
      ...paths,
    ];
    const streams = !options.has('f') && !options.has('z') && scripts.every((script) => LINE_BY_LINE.test(script));
    const call = streams ? callFilter : callLibrary;
    const status = paths.length > 0 || operands.length === 0 ? emit(await call('sed', args, io), io) : 0;
    tool.status = paths.length < operands.length ? 2 : status;
  },
});
