import { type ReactElement, useCallback, useState } from 'react';
import type { EditRequest } from '../../../../shell/terminal.ts';
import type { Activity, LiveAttempt, ShellState } from '../../../../trainer/attempt/live-attempt.ts';
import { Layer } from '../../../components/layer.tsx';
import { Pager } from '../../../components/pager.tsx';
import { EditorPane } from '../../../editor-pane/editor-pane.tsx';
import type { Binding } from '../../../input/bindings.ts';
import { verbatim } from '../../../text/rows.ts';
import { DocsPager } from '../side/docs-pager.tsx';
import { ShellPane } from './shell-pane.tsx';

interface TerminalPaneProps {
  attempt: LiveAttempt;
  /** Absent where the task on screen has no shell of this pane's number. */
  shell: ShellState | undefined;
  /** What the trainer is doing in this pane, if it is the one in use. */
  activity?: Activity;
  /** Keys that work while the line is empty. */
  emptyLineKeys: readonly Binding[];
}

interface OpenEditor {
  id: number;
  /** Stands for the shell that asked. */
  scrollback: ShellState['scrollback'];
  request: EditRequest;
}

function CommandPager({
  attempt,
  text,
  isMarkdown,
}: {
  attempt: LiveAttempt;
  text: string;
  isMarkdown?: boolean;
}): ReactElement {
  const content = useCallback((width: number) => verbatim(text, width), [text]);
  const close: Binding = {
    keys: ['q', 'escape', 'ctrl-c'],
    does: 'close',
    isWayOut: true,
    run: () => attempt.closePager(),
  };
  const pin: Binding = { keys: ['p'], does: 'keep open', run: () => attempt.pinPage() };
  if (isMarkdown) return <DocsPager markdown={text} keys={[pin, close]} onCopied={close.run} />;
  return <Pager content={content} keys={() => [close]} />;
}

/** The editors of this pane's shell in every task, since one that is unmounted loses what was not written. */
function useOpenEditors(shell: ShellState | undefined): OpenEditor[] {
  const [{ editors, opened }, setEditors] = useState({ editors: [] as OpenEditor[], opened: 0 });
  if (!shell) return editors;
  const { scrollback, activity } = shell;
  const request = activity.kind === 'edit' ? activity.request : undefined;
  const own = editors.find((editor) => editor.scrollback === scrollback);
  if (own?.request !== request) {
    const others = editors.filter((editor) => editor !== own);
    setEditors({ editors: request ? [...others, { id: opened, scrollback, request }] : others, opened: opened + 1 });
  }
  return editors;
}

/** A word that runs beside an editor does not cover it, unless it has something to ask or to show. */
export function activityOnShow(shell: ShellState | undefined, trainers: Activity | undefined): Activity {
  const own = shell?.activity ?? { kind: 'busy' };
  return !trainers || (trainers.kind === 'busy' && !showsShell(own)) ? own : trainers;
}

export function showsShell({ kind }: Activity): boolean {
  return kind !== 'edit' && kind !== 'page';
}

/** One terminal: its shell, or the editor or the pager that a command has asked for. */
export function TerminalPane({ attempt, shell, activity: trainers, emptyLineKeys }: TerminalPaneProps): ReactElement {
  const activity = activityOnShow(shell, trainers);
  const editors = useOpenEditors(shell);
  return (
    <>
      <Layer isShown={showsShell(activity)}>
        <ShellPane
          attempt={attempt}
          activity={activity}
          scrollback={shell?.scrollback ?? []}
          emptyLineKeys={emptyLineKeys}
        />
      </Layer>
      {editors.map(({ id, request }) => (
        <Layer key={id} isShown={activity.kind === 'edit' && activity.request === request}>
          <EditorPane attempt={attempt} request={request} />
        </Layer>
      ))}
      {activity.kind === 'page' && <CommandPager key={activity.text} attempt={attempt} {...activity} />}
    </>
  );
}
