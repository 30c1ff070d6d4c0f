import { type ReactElement, useMemo, useState } from 'react';
import { counted } from '../../../../base/text.ts';
import type { TaskState } from '../../../../trainer/attempt/live-attempt.ts';
import { PANEL_FRAME, Panel } from '../../../components/panel.tsx';
import { Rows } from '../../../components/rows.tsx';
import type { Binding } from '../../../input/bindings.ts';
import { useKeys } from '../../../input/use-keys.ts';
import { markOf, pointsOf } from '../../../text/figures.ts';
import { referenceRow } from '../../../text/link.ts';
import { prose } from '../../../text/markdown.ts';
import { alert, caution, dim, good } from '../../../text/style.ts';
import { visible } from '../../../text/visible.ts';
import { clamp, fit } from '../../../text/width.ts';
import type { Choice } from '../use-choice.ts';

interface TaskPanelProps {
  task: TaskState;
  choice?: Choice;
  width: number;
  /** It is as tall as its text, if that is no taller than `most`, and otherwise as tall as `usual`. */
  height: { usual: number; most: number };
}

const SCROLL_STEP = 3;

function factsOf({ points, question, checked, hints }: TaskState): string[] {
  if (points === 0) return [];
  return [
    checked ? `${markOf(checked)} ${pointsOf(checked)} at the last check` : dim(counted(points, 'point')),
    ...(question ? [dim(`${question.minutes} min`)] : []),
    ...(hints.shown.length > 0 ? [dim(`hint ${hints.shown.length}/${hints.total}`)] : []),
  ];
}

function titleOf({ question, done, flagged }: TaskState): string {
  const marks = [...(done ? [`${good('✓')} done`] : []), ...(flagged ? [`${caution('⚑')} flagged`] : [])];
  return [...marks, visible(question?.title ?? '')].join(' · ');
}

/** The text of the task. While lines are out of sight, a row of the panel says so, loudly until they have been read. */
export function TaskPanel({ task, choice, width, height }: TaskPanelProps): ReactElement {
  const inner = width - PANEL_FRAME.columns;
  const text = useMemo(() => prose(task.text, inner), [task.text, inner]);
  // The options stay in sight, and the question scrolls above them.
  const options = choice ? ['', ...choice.rows(inner)] : [];
  const reference = task.reference && !choice ? [referenceRow(task.reference, inner)] : [];
  const around = PANEL_FRAME.rows + options.length + reference.length;
  const fits = text.length + around <= height.most;
  const room = fits ? text.length : Math.max(1, height.usual - around - 1);
  const [scrolled, setScrolled] = useState(0);
  const top = clamp(scrolled, 0, text.length - room);
  const below = text.length - room - top;
  const [hasScrolledToEnd, setHasScrolledToEnd] = useState(false);
  const isUnread = below > 0 && !hasScrolledToEnd;

  function scrollKey(direction: 'up' | 'down', rows: number): Binding {
    function run(): void {
      setScrolled(top + rows);
      if (rows >= below && !fits) setHasScrolledToEnd(true);
    }
    const keys = ['shift', 'alt', 'ctrl'].map((modifier) => `${modifier}-${direction}`);
    return { keys, menuKey: direction, staysInMenu: true, does: `scroll task ${direction}`, quiet: true, run };
  }

  const step = Math.min(SCROLL_STEP, room);
  useKeys([scrollKey('down', step), scrollKey('up', -step)]);

  function scrollRow(): string {
    if (isUnread) return alert(fit(` ▼ ${counted(below, 'more line')}: Shift-↓ or Ctrl-\\ ↓`, inner));
    return dim(below > 0 ? `▼ ${counted(below, 'more line')}: Shift-↓` : `▲ ${counted(top, 'line')} above: Shift-↑`);
  }

  const rows = [...text.slice(top, top + room), ...(fits ? [] : [scrollRow()]), ...options, ...reference];
  return (
    <Panel
      title={titleOf(task)}
      note={factsOf(task).join(dim(' · '))}
      color={isUnread ? 'yellow' : undefined}
      width={width}
    >
      <Rows rows={rows.slice(0, Math.max(2, height.most - PANEL_FRAME.rows))} />
    </Panel>
  );
}
