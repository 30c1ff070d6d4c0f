import { UsageError } from '../options.ts';
import { AS_BYTES } from './text-streams.ts';
import { defineTool, misuse } from './tool.ts';

/** Whether a list such as `1,3-5,7-` holds a position. */
function positionsOf(list: string, areFields: boolean): (position: number) => boolean {
  const ranges = list.split(/[, ]/).map((range) => {
    const [, from, dash, to] = /^(\d*)(-?)(\d*)$/.exec(range) ?? [];
    if (from === undefined)
      throw misuse('cut', `invalid ${areFields ? 'field value' : 'byte/character position'} ‘${range}’`);
    const [first, last] = [Number(from || dash?.length), dash ? Number(to || Number.POSITIVE_INFINITY) : Number(from)];
    if (first === 0) throw misuse('cut', `${areFields ? 'fields' : 'byte/character positions'} are numbered from 1`);
    if (last < first) throw misuse('cut', 'invalid decreasing range');
    return { first, last };
  });
  return (position) => ranges.some(({ first, last }) => position >= first && position <= last);
}

/** As in GNU's, a character is a byte. */
export const cut = defineTool('cut', {
  options: 'f|fields= c|b|characters|bytes= d|delimiter= s|only-delimited complement output-delimiter=',
  encoding: AS_BYTES,
  run(tool): Promise<void> {
    const { options } = tool;
    const [list, other] = [...options.values('f'), ...options.values('c')];
    const areFields = options.has('f');
    const delimiter = areFields ? (options.value('d') ?? '\t') || '\0' : '';
    if (Buffer.byteLength(delimiter) > 1) throw misuse('cut', 'the delimiter must be a single character');
    if (list === undefined) throw misuse('cut', 'you must specify a list of bytes, characters, or fields');
    if (other !== undefined) throw misuse('cut', 'only one list may be specified');
    if (!areFields && options.has('d'))
      throw misuse('cut', 'an input delimiter may be specified only when operating on fields');
    if (!areFields && options.has('output-delimiter'))
      throw new UsageError('--output-delimiter is not simulated without -f');
    const isListed = positionsOf(list, areFields);
    const joint = AS_BYTES.decode(Buffer.from(options.value('output-delimiter') ?? delimiter));
    const [isInverted, skipsPlain] = [options.has('complement'), options.has('s')];
    return tool.mapLines((line) => {
      if (!line.includes(delimiter)) return skipsPlain ? '' : `${line}\n`;
      return `${line
        .split(delimiter)
        .filter((_, index) => isListed(index + 1) !== isInverted)
        .join(joint)}\n`;
    });
  },
});
