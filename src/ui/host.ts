import type { EditRequest, EditResult } from '../shell/terminal.ts';

export interface Size {
  columns: number;
  rows: number;
}

export interface Position {
  row: number;
  column: number;
}

export interface EditOptions {
  /** Closes the editor, as when time runs out. */
  signal: AbortSignal;
  /** For an editor that can show the countdown itself. */
  secondsLeft?: number;
}

/** The real terminal, as the app sees it. */
export interface Host {
  readonly color: boolean;
  size(): Size;
  write(data: string): void;
  onInput(listener: (chunk: string) => void): void;
  /** The screen's content is lost, and its size may be new: after a resize, an editor or Ctrl-Z. */
  onReset(listener: () => void): void;
  /** Lends the terminal to the learner's editor. Gives undefined where there is none. */
  edit(request: EditRequest, options: EditOptions): Promise<EditResult> | undefined;
  suspend(): void;
}
