import { NotSimulated } from '../../base/not-simulated.ts';
import { accountName } from '../accounts.ts';
import { CONVERSION, conversionOf, convertText } from '../conversions.ts';
import { unescapeText } from '../escapes.ts';
import type { Files } from '../files.ts';
import { formatDate } from './date.ts';
import { type Entry, entryAt, modeText } from './ls.ts';
import { defineTool, operandsOf } from './tool.ts';

/** Files have no inodes here, and only one time. */
const USUAL_FORMAT = '  File: %n\n  Size: %-10s\t%F\nAccess: (%04a/%A)  Uid: (%5u/%8U)   Gid: (%5g/%8G)\nModify: %y\n';

function kindOf({ stat, link }: Entry): string {
  if (link !== undefined) return 'symbolic link';
  return stat.kind === 'folder' ? 'directory' : `regular ${stat.size === 0 ? 'empty ' : ''}file`;
}

const FIELDS: Readonly<Record<string, (entry: Entry, files: Files) => string | number>> = {
  n: ({ name }) => name,
  N: ({ name, link }) => `'${name}'${link === undefined ? '' : ` -> '${link}'`}`,
  s: ({ stat }) => stat.size,
  F: kindOf,
  a: ({ stat }) => stat.mode.toString(8),
  A: modeText,
  u: ({ stat }) => stat.uid,
  g: ({ stat }) => stat.gid,
  U: ({ stat }, files) => accountName(files, 'passwd', stat.uid),
  G: ({ stat }, files) => accountName(files, 'group', stat.gid),
  y: ({ stat }) => formatDate('%F %T.%N %z', new Date(stat.modified)),
  Y: ({ stat }) => formatDate('%s', new Date(stat.modified)),
  '%': () => '%',
};

function described(format: string, entry: Entry, files: Files): string {
  return format.replace(CONVERSION, (...match: string[]) => {
    const conversion = conversionOf(match, () => 0);
    const field = FIELDS[conversion.letter];
    if (!field || /[hlL]/.test(match[0] ?? ''))
      throw new NotSimulated(`${match[0]?.trim()} in stat's format`, 'use ls -l');
    const text = String(field(entry, files));
    return convertText(conversion, conversion.flags === '0' ? text.padStart(conversion.width, '0') : text);
  });
}

export const stat = defineTool('stat', {
  options: 'c|format= printf= L|dereference',
  run(tool): void {
    const { options, io } = tool;
    const format = options.has('c') ? `${options.value('c')}\n` : unescapeText(options.value('printf') ?? USUAL_FORMAT);
    for (const path of operandsOf(tool)) {
      const entry = entryAt(tool, options.has('L') && io.files.stat(path) ? io.files.realPath(path) : path, path);
      if (entry) tool.output.write(described(format, entry, io.files));
      else tool.failToFind(`cannot statx '${path}'`, path);
    }
  },
});
