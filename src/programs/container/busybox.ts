// BusyBox's tools do what GNU's do, in other words.
import { TERMINATED } from '../../shell/exit-statuses.ts';
import { UsageError } from '../../shell/options.ts';
import type { Invocation, Program } from '../../shell/program.ts';
import { TOOLS } from '../../shell/tools/index.ts';

const APPLETS =
  `base64 cat chgrp chmod chown cp cut du find head id ln ls md5sum mkdir mv rm rmdir sed sha256sum sleep sort
  stat tail tee timeout touch wc`.split(/\s+/);
const GNU_TIMED_OUT = 124;

/** From GNU's errors to BusyBox's, applied in turn. */
const REWORDINGS: readonly [RegExp, string][] = [
  [/[\u2018\u2019]/g, "'"],
  [/^cat: .*: Is a directory$/gm, 'cat: read error: Is a directory'],
  [/^cat: (?!read error)(.*): /gm, "cat: can't open '$1': "],
  [/^tail: cannot open (.*) for reading/gm, "tail: can't open $1"],
  [/^tail: '(.*)' has appeared; +following new file/gm, 'tail: $1 has appeared; following end of new file'],
  [/^tail: no files remaining\n/gm, ''],
  [/^(head): cannot open '(.*)' for reading/gm, '$1: $2'],
  [/^(ls|chmod|chown|chgrp|du|touch): (?:cannot (?:access|touch)|changing \w+ of) '(.*)'/gm, '$1: $2'],
  [/^ls: cannot open directory/gm, "ls: can't open"],
  [/^find: '(.*)':/gm, 'find: $1:'],
  [/^sed: can't read /gm, 'sed: '],
  [/^sort: cannot read: /gm, 'sort: '],
  [/^mv: cannot (?:stat|move) ('[^']*')( to '.*')?/gm, "mv: can't rename $1"],
  [/^rm: cannot remove (.*): Is a directory/gm, 'rm: $1 is a directory'],
  [/^rmdir: failed to remove /gm, 'rmdir: '],
  [/^ln: failed to create symbolic link '(.*)'/gm, 'ln: $1'],
  [/^cp: -r not specified; /gm, 'cp: '],
  [/^cp: cannot create regular file/gm, "cp: can't create"],
  [/^stat: cannot statx/gm, "stat: can't stat"],
  [/^sleep: invalid time interval/gm, 'sleep: invalid number'],
  [/^Try '.*' for more information\.\n/gm, ''],
  [/^(\w+): cannot /gm, "$1: can't "],
];

function reworded(text: string): string {
  return REWORDINGS.reduce((result, [from, to]) => result.replace(from, to), text);
}

/** Its columns have fixed widths. */
function listing(text: string): string {
  const entry = /^([-dl][-rwxsStT]{9}) +(\d+) (\S+) +(\S+) +(\S+) /gm;
  return text.replace(entry, (_, mode: string, links: string, owner: string, group: string, size: string) =>
    [mode, links.padStart(4), owner.padEnd(8), group.padEnd(8), size.padStart(9), ''].join(' '),
  );
}

/** It leaves the groups in the kernel's order. */
function identity(text: string): string {
  const byNumber = (a: string, b: string): number => Number.parseInt(a, 10) - Number.parseInt(b, 10);
  return text.replace(/(?<=groups=)\S+/, (groups) => groups.split(',').sort(byNumber).join(','));
}

/** One count stands alone; several get nine places each. */
function counts(text: string): string {
  const widened = (numbers: string): string =>
    numbers
      .trim()
      .split(/ +/)
      .map((count) => count.padStart(9))
      .join(' ');
  return text.replace(/^ *\d+( +\d+)+\b/gm, widened);
}

const RESHAPINGS: Record<string, (text: string) => string> = { ls: listing, id: identity, wc: counts };

async function runApplet(tool: Program, io: Invocation): Promise<number> {
  const reshape = RESHAPINGS[tool.name];
  const out: Invocation['out'] = (content) => io.out(reshape ? reshape(Buffer.from(content).toString()) : content);
  const err = (text: string): void => io.err(reworded(text));
  try {
    const status = await tool.run({ ...io, out, err });
    if (tool.name === 'timeout' && status === GNU_TIMED_OUT) {
      io.err('Terminated\n');
      return TERMINATED;
    }
    if (tool.name === 'tail' && status !== 0 && io.args.every((arg) => !io.files.stat(arg))) io.err('tail: no files\n');
    return tool.name === 'timeout' ? status : Math.min(status, 1);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    err(`${tool.name}: ${error.message}\n`);
    return 1;
  }
}

export const BUSYBOX_APPLETS: readonly Program[] = APPLETS.flatMap((name) => TOOLS.get(name) ?? []).map((tool) => ({
  ...tool,
  run: (io) => runApplet(tool, io),
}));
