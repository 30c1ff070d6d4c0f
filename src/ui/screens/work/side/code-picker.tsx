import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { counted } from '../../../../base/text.ts';
import { linesOf } from '../../../../shell/bytes.ts';
import { Rows } from '../../../components/rows.tsx';
import { FILL, useBoxSize } from '../../../hooks/use-box-size.ts';
import { useSelection } from '../../../hooks/use-selection.ts';
import { useKeys } from '../../../input/use-keys.ts';
import { codeLines } from '../../../text/highlight.ts';
import { accent, bold, dim, plain } from '../../../text/style.ts';
import { clamp } from '../../../text/width.ts';

interface CodePickerProps {
  blocks: readonly { text: string; lang?: string }[];
  first: number;
  /** With the text to copy, unless the learner gave up. */
  onClose(text?: string): void;
}

/** Chooses a page's code: a whole block, or its lines from a mark to the pointer. */
export function CodePicker({ blocks, first, onClose }: CodePickerProps): ReactElement {
  const [box, { height }] = useBoxSize();
  const [block, setBlock] = useState(first);
  const { text = '', lang } = blocks[block] ?? {};
  const lines = linesOf(text);
  const { index, select, keys } = useSelection(lines.length);
  const [mark, setMark] = useState<number>();
  const from = mark === undefined ? 0 : Math.min(mark, index);
  const to = mark === undefined ? lines.length : Math.max(mark, index) + 1;

  const turn = (by: number) => (): void => {
    setBlock((block + by + blocks.length) % blocks.length);
    setMark(undefined);
    select(0);
  };

  useKeys([
    { keys: ['enter', 'y'], does: 'copy', run: () => onClose(`${lines.slice(from, to).join('\n')}\n`) },
    {
      keys: [' ', 'v'],
      does: mark === undefined ? 'from this line' : 'whole block',
      run: () => setMark(mark === undefined ? index : undefined),
    },
    { keys: ['right', 'tab'], label: '←→', does: 'block', quiet: blocks.length === 1, run: turn(1) },
    { keys: ['left', 'shift-tab'], does: 'the block before', quiet: true, run: turn(-1) },
    ...keys,
    { keys: ['escape', 'ctrl-c', 'q'], does: 'cancel', isWayOut: true, run: () => onClose() },
  ]);

  const rows = codeLines(text, lang).map((line, at) => {
    const pointer = at === index ? bold(accent('›')) : ' ';
    return pointer + (at >= from && at < to ? accent('▌') + line : ` ${dim(plain(line))}`);
  });
  const top = clamp(index - Math.floor(height / 2), 0, rows.length - height);

  return (
    <Box {...FILL}>
      <Box flexShrink={0}>
        <Text
          bold
          wrap="truncate-end"
        >{`Copy ${counted(to - from, 'line')} of block ${block + 1}/${blocks.length}`}</Text>
      </Box>
      <Box ref={box} {...FILL}>
        <Rows rows={rows.slice(top, top + height)} />
      </Box>
    </Box>
  );
}
