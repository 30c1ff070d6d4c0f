import type { ReactElement } from 'react';
import type { LiveAttempt } from '../../../../trainer/attempt/live-attempt.ts';
import { pageOf } from '../../../../trainer/coach/pages/page.ts';
import { Layer } from '../../../components/layer.tsx';
import { Panel } from '../../../components/panel.tsx';
import { dim } from '../../../text/style.ts';
import { visible } from '../../../text/visible.ts';
import type { Focus } from '../use-focus.ts';
import { DocsPager } from './docs-pager.tsx';

interface ReadingPanelProps {
  attempt: LiveAttempt;
  markdown: string;
  focus: Focus;
}

/** A page of `docs` that stays open beside the shell or the editor. */
export function ReadingPanel({ attempt, markdown, focus }: ReadingPanelProps): ReactElement {
  const hasKeys = focus.pane === 'reading';
  const leave = (): void => focus.moveTo('shell');
  return (
    <Panel
      title={visible(pageOf('Docs', markdown).title)}
      note={hasKeys ? '' : dim('Ctrl-\\ r: read and copy')}
      color={hasKeys ? 'cyan' : undefined}
      flexGrow={1}
      flexBasis={0}
    >
      <Layer hasKeys={hasKeys}>
        <DocsPager
          key={markdown}
          markdown={markdown}
          onCopied={leave}
          keys={[
            { keys: ['o'], does: 'other page', run: () => focus.moveTo('pagePrompt') },
            { keys: ['x'], does: 'put away', run: () => attempt.perform('pin') },
            { keys: ['escape', 'ctrl-c', 'q'], does: 'back', isWayOut: true, run: leave },
          ]}
        />
      </Layer>
    </Panel>
  );
}
