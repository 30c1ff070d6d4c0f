import { type ReactElement, useCallback } from 'react';
import type { Activity, LiveAttempt, ScrollbackLine } from '../../../trainer/attempt/live-attempt.ts';
import { Layer } from '../../components/layer.tsx';
import { Pager } from '../../components/pager.tsx';
import type { Binding } from '../../input/bindings.ts';
import { useKeys } from '../../input/use-keys.ts';
import { pageRows } from '../../text/markdown.ts';
import { verbatim } from '../../text/rows.ts';
import { EditorSlot } from './editor-slot.tsx';
import { ShellPane } from './shell-pane.tsx';

interface TerminalPaneProps {
  attempt: LiveAttempt;
  activity: Activity;
  scrollback: readonly ScrollbackLine[];
  /** Keys that work while the line is empty. */
  emptyLineKeys: readonly Binding[];
}

function CommandPager({
  text,
  isMarkdown,
  onClose,
}: {
  text: string;
  isMarkdown?: boolean;
  onClose(): void;
}): ReactElement {
  const content = useCallback((width: number) => (isMarkdown ? pageRows : verbatim)(text, width), [text, isMarkdown]);
  useKeys([{ keys: ['q', 'escape', 'ctrl-c'], does: 'close', isWayOut: true, run: onClose }]);
  return <Pager content={content} />;
}

export function showsShell({ kind }: Activity): boolean {
  return kind !== 'edit' && kind !== 'page';
}

/** One terminal: its shell, or the editor or the pager that a command has asked for. */
export function TerminalPane(props: TerminalPaneProps): ReactElement {
  const { attempt, activity } = props;
  return (
    <>
      <Layer isShown={showsShell(activity)}>
        <ShellPane {...props} />
      </Layer>
      {activity.kind === 'edit' && (
        <EditorSlot key={JSON.stringify(activity.request)} attempt={attempt} request={activity.request} />
      )}
      {activity.kind === 'page' && (
        <CommandPager key={activity.text} {...activity} onClose={() => attempt.closePager()} />
      )}
    </>
  );
}
