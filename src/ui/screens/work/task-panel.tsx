import { counted } from '../../../base/text.ts';
import type { AttemptState, TaskState } from '../../../trainer/attempt/live-attempt.ts';
import type { ClusterMap } from '../../../trainer/coach/map/cluster-map.ts';
import { PANEL_FRAME, Panel } from '../../components/panel.tsx';
import type { InkCanvas } from '../../display/ink-canvas.ts';
import type { Binding } from '../../input/bindings.ts';
import { beside, type Pane, type PaneView, stacked } from '../../panes/pane.ts';
import { markOf, pointsOf } from '../../text/figures.ts';
import { prose } from '../../text/markdown.ts';
import { type Content, cached } from '../../text/rows.ts';
import { caution, dim } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { clamp } from '../../text/width.ts';
import type { Choice } from './choice.ts';
import { drawMap } from './map-panel.tsx';

const SHELL_COLUMNS = 80;
const NARROWEST = 38;
const WIDEST = 60;
/** Of the height, where the task is above the shell. */
const TASK_SHARE = 0.5;
/** What a concept question leaves to the shell, which is there for the trainer's words. */
const SHELL_ROWS_UNDER_CHOICE = 4;
const TALLEST_MAP = 14;
const SCROLL_STEP = 3;

function factsOf({ points, question, checked, hints }: TaskState): string[] {
  return [
    checked ? `${markOf(checked)} ${pointsOf(checked)} at the last check` : dim(counted(points, 'point')),
    ...(question ? [dim(`${question.minutes} min`)] : []),
    ...(hints.shown.length > 0 ? [dim(`hint ${hints.shown.length}/${hints.total}`)] : []),
  ];
}

/** The task and the live map: beside the shell where there is room, above it where there is not, or folded away. */
export class TaskPanel {
  private isFolded = false;
  private top = 0;
  private shown: { text: string; rows: Content } | undefined;

  constructor(
    private readonly canvas: InkCanvas,
    private readonly choice: Choice,
  ) {}

  bindings(): Binding[] {
    const scroll = (rows: number) => (): void => {
      this.top += rows;
    };
    const fold = (): void => {
      this.isFolded = !this.isFolded;
    };
    return [
      { keys: ['f2'], does: this.isFolded ? 'show task' : 'hide task', run: fold },
      {
        keys: ['shift-down', 'alt-down', 'ctrl-down'],
        does: 'scroll the task down',
        quiet: true,
        run: scroll(SCROLL_STEP),
      },
      { keys: ['shift-up', 'alt-up', 'ctrl-up'], does: 'scroll the task up', quiet: true, run: scroll(-SCROLL_STEP) },
    ];
  }

  around(shell: Pane, state: AttemptState, map: ClusterMap | undefined, width: number, height: number): PaneView {
    const current = state.tasks[state.current];
    if (current) this.show(current.text);
    const task = current?.question && !this.isFolded ? current : undefined;
    if (!task && !map) return shell.view(width, height);
    if (!task?.choice && width > SHELL_COLUMNS + NARROWEST) {
      const panelWidth = clamp(Math.round(width * 0.3), NARROWEST, WIDEST);
      const taskRows = task ? this.draw(task, panelWidth, map ? Math.floor(height * TASK_SHARE) : height) : [];
      const mapRows = map ? drawMap(map, this.canvas, panelWidth, height - taskRows.length) : [];
      return beside([...taskRows, ...mapRows], panelWidth + 1, shell.view(width - panelWidth - 1, height));
    }
    const rows = this.above(task, map, width, height);
    return stacked({ rows }, shell.view(width, height - rows.length));
  }

  /** There is room for only one panel above the shell, and the map takes it while it is open. */
  private above(task: TaskState | undefined, map: ClusterMap | undefined, width: number, height: number): string[] {
    const share = Math.floor(height * TASK_SHARE);
    if (map) return drawMap(map, this.canvas, width, Math.min(share, TALLEST_MAP));
    return task ? this.draw(task, width, task.choice ? height - SHELL_ROWS_UNDER_CHOICE : share) : [];
  }

  /** Another task starts unfolded and at its top. */
  private show(text: string): void {
    if (text === this.shown?.text) return;
    this.shown = { text, rows: cached((width) => prose(text, width)) };
    this.top = 0;
    this.isFolded = false;
  }

  private draw(task: TaskState, width: number, tallest: number): string[] {
    const inner = width - PANEL_FRAME.columns;
    const text = this.shown?.rows(inner) ?? [];
    const options = task.choice ? ['', ...this.choice.rows(inner)] : [];
    // The options stay in sight, and the question scrolls above them.
    const room = Math.max(1, tallest - PANEL_FRAME.rows - options.length);
    this.top = clamp(this.top, 0, text.length - room);
    const below = text.length - room - this.top;
    const scrolling = [
      ...(below > 0 ? [`↓ ${below} more: Shift-↓`] : []),
      ...(below <= 0 && this.top > 0 ? ['↑ Shift-↑'] : []),
    ];
    const rows = [...text.slice(this.top, this.top + room), ...options].slice(
      0,
      Math.max(1, tallest - PANEL_FRAME.rows),
    );
    const title = `${task.flagged ? '⚑ ' : ''}${visible(task.question?.title ?? '')}`;
    const note = [...scrolling.map(caution), ...factsOf(task)].join(dim(' · '));
    return this.canvas.draw(<Panel title={title} note={note} rows={rows} width={width} />, width);
  }
}
