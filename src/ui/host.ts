import type { EditEnding, EditorCall, EditorReply, EditRequest } from '../shell/terminal.ts';
import type { Key } from './input/key-decoder.ts';

export interface Size {
  columns: number;
  rows: number;
}

export interface Position {
  row: number;
  column: number;
}

/** What an editor has drawn in its pane. */
export interface Picture {
  rows: readonly string[];
  cursor: Position;
}

export interface EditOptions {
  /** Ends the editor, as when time runs out. */
  signal: AbortSignal;
  /** For an editor that covers the trainer's countdown. */
  secondsLeft?: number;
  /** Whether it indents by two spaces without being told to. */
  isSetUpForYaml: boolean;
  size: Size;
  /** Asks the simulated host. The signal is Ctrl-C for a command. */
  call(call: EditorCall, signal?: AbortSignal): Promise<EditorReply>;
  onPicture(picture: Picture): void;
  /** What the learner must know, and the editor cannot say. Undefined takes it back. */
  onNotice(text: string | undefined): void;
}

export interface RunningEditor {
  closed: Promise<EditEnding>;
  type(key: Key): void;
  resize(size: Size): void;
}

/** The real terminal, as the app sees it. */
export interface Host {
  readonly color: boolean;
  size(): Size;
  write(data: string): void;
  onInput(listener: (chunk: string) => void): void;
  /** The screen's content is lost, and its size may be new: after a resize, an editor or Ctrl-Z. */
  onReset(listener: () => void): void;
  /** Starts the learner's editor, in a pane or else on the whole screen. Gives undefined where there is none. */
  edit(request: EditRequest, options: EditOptions): RunningEditor | undefined;
  suspend(): void;
}
