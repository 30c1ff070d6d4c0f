export type Stream = 'stdout' | 'stderr';

export interface Completion {
  /** Where in the line the word being completed starts. */
  start: number;
  /** Whole words. One that ends in `/` or `=` takes no space after it. */
  candidates: string[];
}

export interface LineRequest {
  prompt: string;
  /** A new command; more of an unfinished one; or input for a running program. */
  purpose: 'command' | 'continuation' | 'input';
  /** The exit status of the command before, when the purpose is a command. */
  lastStatus?: number;
  /** Must change nothing in the world: it is not replayed. */
  complete?(lineBeforeCursor: string): Completion;
}

export type LineResult = { kind: 'line'; text: string } | { kind: 'interrupt' } | { kind: 'end' };

export interface EditRequest {
  /** What the learner asked for: `vim` or `nano`. */
  editor: string;
  /** The first file, as it is now. The path is empty where none was named. */
  path: string;
  content: string;
  /** Why the first file cannot be read, or else written. */
  refusal?: string;
  /** The other files that were named. */
  otherPaths: readonly string[];
  isReadOnly: boolean;
  /** A line's number, `$` for the last line, or `/` and a pattern. */
  startAt?: string;
  cwd: string;
  home: string;
  /** The text of `~/.vimrc` or `~/.nanorc`, and the commands among the arguments. A question may have written them. */
  startupFile?: string;
  commands: readonly string[];
  /** To the last call of an editor that is open. Absent when it is to be opened. */
  reply?: EditorReply;
}

/**
 * How a write treats what is there. `force` is vim's `:w!`. `rescue` is for an editor that takes the text for written
 * already, so a text that is refused is kept in another file.
 */
export const WRITE_MODES = ['replace', 'append', 'force', 'rescue'] as const;

/** What an open editor asks of the simulated host. Paths are absolute. */
export type EditorCall =
  | { kind: 'read'; path: string }
  | { kind: 'write'; path: string; content: string; mode: (typeof WRITE_MODES)[number] }
  | { kind: 'run'; command: string; cwd: string; stdin: string };

export type EditorReply =
  | { kind: 'file'; content: string; isWritable: boolean }
  /** The name of a folder ends in `/`. */
  | { kind: 'folder'; names: string[] }
  | { kind: 'missing' }
  | { kind: 'written'; before: string; after: string }
  | { kind: 'ran'; output: string; status: number }
  | { kind: 'refused'; reason: string };

export type EditResult = EditorCall | EditEnding;

/** `closed` ends an editor that made calls. The others come from one that knows only the first file. */
export type EditEnding =
  | { kind: 'closed'; failure?: string }
  | { kind: 'saved'; content: string }
  | { kind: 'unchanged' }
  | { kind: 'failed'; reason: string };

export interface DownloadRequest {
  address: string;
  /** The learner's answer, after an `undecided`. */
  consent?: boolean;
}

/** `movedTo` is the first redirect on the way. `undecided` says that the learner has yet to be asked. */
export type Download =
  | { outcome: 'answered'; status: number; text: string; movedTo?: string }
  | { outcome: 'refused'; reason: string }
  | { outcome: 'undecided' };

/**
 * The world's only link to the outside. All that can differ between two runs comes in through `readLine`, `edit`,
 * `download` and `pause`, so a journal of their results replays a run exactly.
 */
export interface Terminal {
  /** Whether a person is there. A script has no prompts and no editor. */
  readonly interactive: boolean;
  write(text: string, stream: Stream): void;
  clear(): void;
  readLine(request: LineRequest): Promise<LineResult>;
  /** A conversation: after a call, the program asks again with the reply, until the editor has closed. */
  edit(request: EditRequest): Promise<EditResult>;
  page(text: string): Promise<void>;
  /** An example of the documentation. Only the learner's own terminal has this. */
  download?(request: DownloadRequest): Promise<Download>;
  /**
   * The one place where Ctrl-C reaches a running command. With 0 it only lets pending keys in; with more it waits that
   * many real milliseconds, for a command that a person watches. A script ends such a watch after a while.
   */
  pause(milliseconds: number): Promise<'continue' | 'interrupt'>;
}
