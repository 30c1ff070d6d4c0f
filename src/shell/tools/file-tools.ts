// The tools that are just-bash's, each behind the options that it gets right.

import { gunzipSync } from 'node:zlib';
import { parseTar } from 'nanotar';
import { SECOND } from '../../base/clock.ts';
import { LIMITS } from '../../base/limits.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { accountName } from '../accounts.ts';
import type { Program } from '../program.ts';
import { formatDate } from './date.ts';
import { callLibrary, emit } from './library.ts';
import { defineTool, type ToolRun } from './tool.ts';

const GZIP_OPTIONS = 'c|stdout d|decompress f|force k|keep q|quiet t|test 1|fast 9|best';
const OPTIONS = {
  // There is one file system, so the option that keeps du on it changes nothing.
  du: 'a|all c|total h|human-readable s|summarize max-depth|d= k x|one-file-system',
  expand: 't|tabs= i|initial',
  file: 'b|brief i|mime L|dereference',
  gunzip: GZIP_OPTIONS,
  gzip: GZIP_OPTIONS,
  mv: 'f|force n|no-clobber v|verbose',
  printenv: '',
  readlink: 'f|canonicalize',
  rm: 'r|R|recursive f|force v|verbose',
  rmdir: 'p|parents v|verbose',
  split: 'l|lines= b|bytes= n|number= d a|suffix-length=',
  strings: 'n|bytes=',
  tree: 'a d f L=',
  unexpand: 't|tabs= a|all',
  zcat: 'f|force',
};
const WITHOUT_EFFECT = ['du -k', 'du -x'];

/** The given options one by one and under their first names, which is all that the library reads. */
function spelledOut({ options, io }: ToolRun): string[] {
  const given = options.inOrder.filter(([name]) => !WITHOUT_EFFECT.includes(`${io.name} -${name}`));
  const words = given.flatMap(([name, value]) =>
    name.length > 1 ? `--${name}=${value}` : [`-${name}`, value].filter(Boolean),
  );
  return [...words, ...(options.operands.some((operand) => /^-./.test(operand)) ? ['--'] : []), ...options.operands];
}

async function run(tool: ToolRun): Promise<void> {
  const result = await callLibrary(spelledOut(tool), tool.io);
  // The library's du doubles the slash after a folder that ends in one.
  const stdout = tool.io.name === 'du' ? Buffer.from(result.stdout.toString().replaceAll('//', '/')) : result.stdout;
  tool.status = emit({ ...result, stdout }, tool.io);
}

/** A file has one name here. The refusal comes first, since the library's -f removes the target before it links. */
const ln = defineTool('ln', {
  options: 's|symbolic f|force n|no-dereference v|verbose',
  run(tool): Promise<void> {
    if (!tool.options.has('s')) throw new NotSimulated('hard links', 'use ln -s for a symbolic link, or cp');
    return run(tool);
  },
});

/** For a tool whose operands may look like options. */
function unparsedTool(name: string): Program {
  return defineTool(name, {
    options: '',
    respell: () => [],
    async run(tool): Promise<void> {
      tool.status = emit(await callLibrary(tool.io.args, tool.io), tool.io);
    },
  });
}

/** The library's own long listing tells the time in the zone of the real computer. */
function listArchive(tool: ToolRun, bytes: Uint8Array): void {
  const { files } = tool.io;
  for (const entry of parseTar(bytes[0] === 0x1f ? gunzipSync(bytes, { maxOutputLength: LIMITS.diskBytes }) : bytes)) {
    const { mode = '0', uid = 0, gid = 0, mtime = 0 } = entry.attrs ?? {};
    const bits = [...'rwxrwxrwx'].map((letter, index) => (Number.parseInt(mode, 8) & (0o400 >> index) ? letter : '-'));
    const owner = `${accountName(files, 'passwd', uid)}/${accountName(files, 'group', gid)}`;
    const size = String(entry.size).padStart(18 - owner.length);
    const time = formatDate('%F %R', new Date(mtime * SECOND));
    tool.output.write(
      `${entry.type === 'directory' ? 'd' : '-'}${bits.join('')} ${owner} ${size} ${time} ${entry.name}\n`,
    );
  }
}

const tar = defineTool('tar', {
  options:
    'c|create x|extract t|list r|append f|file= z|gzip v|verbose C|directory= O|to-stdout k|keep-old-files p|preserve-permissions exclude= strip-components=',
  // In the old spelling, the first word holds letters, whose values follow in order.
  respell([first = '', ...rest]): string[] {
    if (first.startsWith('-')) return [first, ...rest];
    return [
      ...[...first].flatMap((letter) => [`-${letter}`, ...rest.splice(0, Number('fC'.includes(letter)))]),
      ...rest,
    ];
  },
  async run(tool): Promise<void> {
    if (!tool.options.has('t') || !tool.options.has('v')) return run(tool);
    const [input] = await tool.inputs((path) => `${path}: Cannot open`, tool.options.values('f'));
    const result = input && (await callLibrary(spelledOut(tool), tool.io, input.bytes));
    if (input && result?.status === 0) listArchive(tool, input.bytes);
    else tool.status = result ? emit(result, tool.io) : 2;
  },
});

export const FILE_TOOLS: readonly Program[] = [
  ...Object.entries(OPTIONS).map(([name, options]) => defineTool(name, { options, run })),
  unparsedTool('chmod'),
  unparsedTool('expr'),
  ln,
  tar,
];
