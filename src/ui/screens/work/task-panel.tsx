import { type ReactElement, useMemo, useState } from 'react';
import { counted } from '../../../base/text.ts';
import type { TaskState } from '../../../trainer/attempt/live-attempt.ts';
import { PANEL_FRAME, Panel } from '../../components/panel.tsx';
import { Rows } from '../../components/rows.tsx';
import { useKeys } from '../../input/use-keys.ts';
import { markOf, pointsOf } from '../../text/figures.ts';
import { prose } from '../../text/markdown.ts';
import { caution, dim } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { clamp } from '../../text/width.ts';
import type { Choice } from './use-choice.ts';

interface TaskPanelProps {
  task: TaskState;
  choice?: Choice;
  width: number;
  /** It is as tall as its text, up to this. */
  maxHeight: number;
}

const SCROLL_STEP = 3;

function factsOf({ points, question, checked, hints }: TaskState): string[] {
  return [
    checked ? `${markOf(checked)} ${pointsOf(checked)} at the last check` : dim(counted(points, 'point')),
    ...(question ? [dim(`${question.minutes} min`)] : []),
    ...(hints.shown.length > 0 ? [dim(`hint ${hints.shown.length}/${hints.total}`)] : []),
  ];
}

export function TaskPanel({ task, choice, width, maxHeight }: TaskPanelProps): ReactElement {
  const inner = width - PANEL_FRAME.columns;
  const text = useMemo(() => prose(task.text, inner), [task.text, inner]);
  const options = choice ? ['', ...choice.rows(inner)] : [];
  const innerHeight = Math.max(1, maxHeight - PANEL_FRAME.rows);
  // The options stay in sight, and the question scrolls above them.
  const room = Math.max(1, innerHeight - options.length);
  const [scrolled, setScrolled] = useState(0);
  const top = clamp(scrolled, 0, text.length - room);
  const below = text.length - room - top;

  const scroll = (rows: number) => (): void => setScrolled(top + rows);
  useKeys([
    {
      keys: ['shift-down', 'alt-down', 'ctrl-down'],
      does: 'scroll the task down',
      quiet: true,
      run: scroll(SCROLL_STEP),
    },
    { keys: ['shift-up', 'alt-up', 'ctrl-up'], does: 'scroll the task up', quiet: true, run: scroll(-SCROLL_STEP) },
  ]);

  const scrolling = [
    ...(below > 0 ? [`↓ ${below} more: Shift-↓`] : []),
    ...(below <= 0 && top > 0 ? ['↑ Shift-↑'] : []),
  ];
  return (
    <Panel
      title={`${task.flagged ? '⚑ ' : ''}${visible(task.question?.title ?? '')}`}
      note={[...scrolling.map(caution), ...factsOf(task)].join(dim(' · '))}
    >
      <Rows rows={[...text.slice(top, top + room), ...options].slice(0, innerHeight)} />
    </Panel>
  );
}
