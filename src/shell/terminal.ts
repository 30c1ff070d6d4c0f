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
  /** What the learner asked for: `vi`, `vim` or `nano`. */
  editor: string;
  path: string;
  content: string;
}

export type EditResult =
  { kind: 'saved'; content: string } | { kind: 'unchanged' } | { kind: 'failed'; reason: string };

/**
 * The world's only link to the outside. All that can differ between two runs comes in through `readLine`, `edit` and
 * `pause`, so a journal of their results replays a run exactly.
 */
export interface Terminal {
  /** Whether a person is there. A script has no prompts and no editor. */
  readonly interactive: boolean;
  write(text: string, stream: Stream): void;
  clear(): void;
  readLine(request: LineRequest): Promise<LineResult>;
  edit(request: EditRequest): Promise<EditResult>;
  page(text: string): Promise<void>;
  /**
   * The one place where Ctrl-C reaches a running command. With 0 it only lets pending keys in; with more it waits that
   * many real milliseconds, for a command that a person watches. A script ends such a watch after a while.
   */
  pause(milliseconds: number): Promise<'continue' | 'interrupt'>;
}
