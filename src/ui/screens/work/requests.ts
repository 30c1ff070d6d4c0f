import type { EditRequest } from '../../../shell/terminal.ts';
import type { Activity, LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import type { Host } from '../../host.ts';
import { Editor } from '../../panes/editor.ts';
import { Pager } from '../../panes/pager.ts';
import type { Pane } from '../../panes/pane.ts';
import { pageRows } from '../../text/markdown.ts';
import { verbatim } from '../../text/rows.ts';

function contentOf(activity: Activity): EditRequest | string | undefined {
  if (activity.kind === 'edit') return activity.request;
  return activity.kind === 'page' ? activity.text : undefined;
}

/** Gives a running command the editor or the pager that it asks for. */
export class Requests {
  /** Stands in the shell's place until the command has its answer. */
  pane: Pane | undefined;
  private served: EditRequest | string | undefined;
  private realEditor: AbortController | undefined;

  constructor(
    private readonly attempt: LiveAttempt,
    private readonly host: Host,
  ) {}

  serve(activity: Activity): void {
    const wanted = contentOf(activity);
    if (wanted === this.served) return;
    this.served = wanted;
    this.closeRealEditor();
    this.pane = undefined;
    if (activity.kind === 'edit') this.edit(activity.request);
    else if (activity.kind === 'page') this.page(activity);
  }

  /** What it had written is still handed in. */
  closeRealEditor(): void {
    this.realEditor?.abort();
  }

  private edit(request: EditRequest): void {
    const controller = new AbortController();
    const editing = this.host.edit(request, {
      signal: controller.signal,
      secondsLeft: this.attempt.timer().secondsLeft,
    });
    if (!editing) {
      this.pane = new Editor(request, (result) => this.attempt.finishEdit(result));
      return;
    }
    this.realEditor = controller;
    editing.then((result) => this.attempt.finishEdit(result));
  }

  private page({ text, isMarkdown }: Extract<Activity, { kind: 'page' }>): void {
    const close = (): void => this.attempt.closePager();
    this.pane = new Pager(
      (width) => (isMarkdown ? pageRows(text, width) : verbatim(text, width)),
      () => [{ keys: ['q', 'escape', 'ctrl-c'], does: 'close', run: close }],
    );
  }
}
