import type { LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import type { AttemptRecord } from '../../../trainer/history/records.ts';
import type { HeaderProps } from '../../components/header.tsx';
import type { Binding } from '../../input/bindings.ts';
import type { Key } from '../../input/key-decoder.ts';
import { Pager } from '../../panes/pager.ts';
import { type Pane, type PaneView, stacked } from '../../panes/pane.ts';
import type { Context, Routes, Screen } from '../../screen.ts';
import { caution, inverse } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';
import { fit } from '../../text/width.ts';
import { routeToResult } from '../report/route.ts';
import { Choice } from './choice.ts';
import { keyList } from './key-list.ts';
import { overviewPane } from './overview.ts';
import { Requests } from './requests.ts';
import { ShellPane } from './shell-pane.ts';
import { statusOf } from './status.ts';
import { TaskPanel } from './task-panel.tsx';
import { wordKeys, wordsToShow } from './words.ts';

declare module '../../screen.ts' {
  interface Routes {
    work: { attempt: LiveAttempt };
  }
}

/** A file reaches the cluster only when its editor closes, which must be before zero for it to be graded. */
const EDITOR_CLOSING_SECONDS = 2;

class WorkScreen implements Screen {
  readonly isFullWidth = true;
  private readonly shell: ShellPane;
  private readonly choice: Choice;
  private readonly taskPanel: TaskPanel;
  private readonly requests: Requests;
  private readonly unsubscribe: () => void;
  /** The overview or the list of keys. It covers all but the header, so the countdown stays in sight. */
  private overlay: Pane | undefined;
  private tickedSecond = -1;

  constructor(
    private readonly app: Context,
    private readonly attempt: LiveAttempt,
  ) {
    this.shell = new ShellPane(attempt);
    this.choice = new Choice(attempt);
    this.taskPanel = new TaskPanel(app.canvas, this.choice);
    this.requests = new Requests(attempt, app.host);
    this.unsubscribe = attempt.subscribe(() => this.follow());
  }

  header(): HeaderProps {
    return statusOf(this.attempt.state(), this.attempt.timer(), this.app.trainer.bank.curriculum);
  }

  words(): string[] {
    return this.focused() === this.shell ? wordsToShow(this.attempt.state()) : [];
  }

  bindings(): Binding[] {
    if (this.overlay) return this.overlay.bindings();
    const { activity, mode } = this.attempt.state();
    const taskKeys = mode === 'sandbox' ? [] : this.taskPanel.bindings();
    if (this.requests.pane)
      return [...taskKeys.map((key) => ({ ...key, quiet: true })), ...this.requests.pane.bindings()];
    const isChoosing = this.shell.isLineEmpty && activity.kind === 'prompt';
    return [
      ...(isChoosing ? this.choice.bindings() : []),
      ...taskKeys,
      ...this.overviewKeys(),
      ...wordKeys(this.attempt),
      ...this.shell.bindings(),
      { keys: ['f1'], does: 'keys', run: () => this.listKeys() },
    ];
  }

  onKey(key: Key): void {
    this.focused().onKey?.(key);
  }

  view(width: number, height: number): PaneView {
    const state = this.attempt.state();
    const warning = state.warning ? [inverse(caution(fit(` ! ${visible(state.warning)}`, width)))] : [];
    const room = height - warning.length;
    const body =
      this.overlay?.view(width, room) ??
      this.taskPanel.around(this.focused(), state, this.attempt.liveMap(), width, room);
    return stacked({ rows: warning }, body);
  }

  tick(): void {
    const { seconds, secondsLeft = Number.POSITIVE_INFINITY } = this.attempt.timer();
    if (secondsLeft <= EDITOR_CLOSING_SECONDS) this.requests.closeRealEditor();
    if (secondsLeft <= 0 || Math.floor(seconds) !== this.tickedSecond) this.attempt.tick();
    this.tickedSecond = Math.floor(seconds);
  }

  close(): void {
    this.unsubscribe();
    this.requests.closeRealEditor();
    this.attempt.leave();
  }

  private focused(): Pane {
    return this.overlay ?? this.requests.pane ?? this.shell;
  }

  private follow(): void {
    const { activity, warning } = this.attempt.state();
    this.requests.serve(activity);
    // A warning that outlasts the attempt says that it could not be saved.
    if (warning && (activity.kind === 'finished' || activity.kind === 'left')) this.app.warn(warning);
    if (activity.kind === 'finished') this.showResult(activity.record);
    else if (activity.kind === 'left') this.app.back();
    else this.app.redraw();
  }

  private showResult(record: AttemptRecord): void {
    // Time can run out in the middle of a command, whose letters are keys on the result screen.
    if (record.ending?.reason === 'time') this.app.keyboard.ignoreRestOfRun();
    this.app.replace(routeToResult(record));
  }

  private cover(overlay: Pane | undefined): void {
    this.overlay = overlay;
  }

  private overviewKeys(): Binding[] {
    if (this.attempt.state().tasks.length < 2) return [];
    return [
      {
        keys: ['f3'],
        does: 'overview',
        run: () => this.cover(overviewPane(this.attempt, () => this.cover(undefined))),
      },
    ];
  }

  private listKeys(): void {
    const close: Binding = { keys: ['escape', 'ctrl-c', 'q', 'f1'], does: 'back', run: () => this.cover(undefined) };
    this.cover(new Pager(keyList(this.attempt.state().words, this.bindings()), () => [close]));
  }
}

export function workScreen(app: Context, { attempt }: Routes['work']): Screen {
  return new WorkScreen(app, attempt);
}
