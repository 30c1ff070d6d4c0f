import { type ReactElement, useCallback, useContext, useMemo, useState } from 'react';
import { blocksOf } from '../../../../trainer/coach/pages/page.ts';
import { Layer } from '../../../components/layer.tsx';
import { Pager } from '../../../components/pager.tsx';
import type { Binding } from '../../../input/bindings.ts';
import { pageRows } from '../../../text/markdown.ts';
import { CopyContext } from '../use-clipboard.ts';
import { CodePicker } from './code-picker.tsx';

interface DocsPagerProps {
  markdown: string;
  /** They rest while code is being chosen. */
  keys: readonly Binding[];
  onCopied(): void;
}

/** A page whose code can be copied by keys, since a mouse would also select the panes beside it. */
export function DocsPager({ markdown, keys, onCopied }: DocsPagerProps): ReactElement {
  const copy = useContext(CopyContext);
  const content = useCallback((width: number) => pageRows(markdown, width), [markdown]);
  const blocks = useMemo(() => blocksOf(markdown).filter((block) => block.type === 'code'), [markdown]);
  const [offered, setOffered] = useState<number>();

  function offerFirstInView({ top, width }: { top: number; width: number }): void {
    const endOf = (raw: string): number => pageRows(markdown.slice(0, markdown.indexOf(raw)) + raw, width).length;
    const index = blocks.findIndex(({ raw }) => endOf(raw) > top);
    setOffered(index < 0 ? blocks.length - 1 : index);
  }

  function closePicker(text?: string): void {
    setOffered(undefined);
    if (text === undefined) return;
    copy(text);
    onCopied();
  }

  return (
    <>
      <Layer isShown={offered === undefined}>
        <Pager
          content={content}
          keys={(view) => [
            ...(blocks.length > 0 ? [{ keys: ['y'], does: 'copy', run: () => offerFirstInView(view) }] : []),
            ...keys,
          ]}
        />
      </Layer>
      {offered !== undefined && <CodePicker blocks={blocks} first={offered} onClose={closePicker} />}
    </>
  );
}
