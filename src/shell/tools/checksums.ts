import { createHash } from 'node:crypto';
import { compact } from 'es-toolkit';
import { counted } from '../../base/text.ts';
import { linesOf } from '../bytes.ts';
import type { Program } from '../program.ts';
import { defineTool, type ToolRun } from './tool.ts';

const digestOf = (algorithm: string, bytes: Uint8Array): string => createHash(algorithm).update(bytes).digest('hex');

async function check(tool: ToolRun, algorithm: string): Promise<void> {
  const { options } = tool;
  const { length } = digestOf(algorithm, new Uint8Array());
  const entry = new RegExp(`^([\\da-f]{${length}}) [ *]?(.+)`, 'i');
  for (const list of await tool.inputs()) {
    const entries = compact(linesOf(tool.decode(list.bytes)).map((line) => entry.exec(line)));
    if (entries.length === 0)
      tool.fail(`${list.path === '-' ? "'standard input'" : list.path}: no properly formatted checksum lines found`);
    let [unread, wrong] = [0, 0];
    for (const [, digest = '', path = ''] of entries) {
      const [input] = await tool.inputs(undefined, [path]);
      const isRight = input && digestOf(algorithm, input.bytes) === digest.toLowerCase();
      if (!input) unread++;
      else if (!isRight) wrong++;
      if (options.has('status') || (isRight && options.has('quiet'))) continue;
      tool.printLines([`${path}: ${isRight ? 'OK' : 'FAILED'}${input ? '' : ' open or read'}`]);
    }
    if (wrong > 0) tool.status = 1;
    if (options.has('status')) continue;
    if (unread > 0) tool.warn(`WARNING: ${counted(unread, 'listed file')} could not be read`);
    if (wrong > 0) tool.warn(`WARNING: ${counted(wrong, 'computed checksum')} did NOT match`);
  }
}

export const CHECKSUM_TOOLS: readonly Program[] = ['md5', 'sha1', 'sha256', 'sha512'].map((algorithm) =>
  defineTool(`${algorithm}sum`, {
    options: 'c|check quiet status',
    async run(tool): Promise<void> {
      if (tool.options.has('c')) return check(tool, algorithm);
      tool.printLines((await tool.inputs()).map(({ path, bytes }) => `${digestOf(algorithm, bytes)}  ${path}`));
    },
  }),
);
