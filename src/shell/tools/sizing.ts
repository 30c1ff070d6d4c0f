// Tools that give a file a size.

import { LIMITS } from '../../base/limits.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { UsageError } from '../options.ts';
import { byteCount, defineTool, operandsOf } from './tool.ts';

function sizeOperand(text: string | undefined): number {
  const bytes = byteCount(text ?? '');
  if (!(bytes >= 0)) throw new UsageError(`invalid number: ‘${text ?? ''}’`);
  return bytes;
}

export const truncate = defineTool('truncate', {
  options: 's|size=',
  run(tool): void {
    const { files } = tool.io;
    const size = sizeOperand(tool.options.value('s'));
    for (const path of operandsOf(tool)) {
      tool.attempt(`cannot open '${path}' for writing`, () => {
        if (size === 0 || !files.stat(path)?.size) files.allocate(path, size);
        else files.write(path, Buffer.concat([files.readBytes(path)], Math.min(size, LIMITS.fileBytes + 1)));
      });
    }
  },
});

/** Only as people use it to fill a disk. */
export const dd = defineTool('dd', {
  options: '',
  run(tool): void {
    const settings = new Map(operandsOf(tool).map((operand) => [operand.split('=')[0], operand.replace(/^\w+=/, '')]));
    const path = settings.get('of');
    if (!path || !/^\/dev\/(zero|u?random)$/.test(settings.get('if') ?? '')) {
      throw new NotSimulated('this use of dd', 'use dd if=/dev/zero of=FILE bs=SIZE count=N, or cp');
    }
    const count = sizeOperand(settings.get('count'));
    const bytes = sizeOperand(settings.get('bs') ?? '512') * count;
    tool.attempt(`error writing '${path}'`, () => {
      tool.io.files.allocate(path, bytes);
      tool.io.err(`${count}+0 records in\n${count}+0 records out\n${bytes} bytes copied\n`);
    });
  },
});
