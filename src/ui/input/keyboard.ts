import { type Key, KeyDecoder } from './key-decoder.ts';

/** A silence this long ends a run of typing. */
const TYPING_PAUSE = 800;
/** No finger follows one key with another this soon. */
const BURST_GAP = 5;

/** Gives keys as their bytes arrive. A lone Esc is known only by the silence after it. */
export class Keyboard {
  private readonly decoder = new KeyDecoder();
  private run: 'none' | 'heard' | 'ignored' = 'none';
  private isInBurst = false;
  private endOfBurst: NodeJS.Timeout | undefined;
  private endOfRun: NodeJS.Timeout | undefined;
  private endOfSequence: NodeJS.Timeout | undefined;

  constructor(private readonly onKeys: (keys: Key[]) => void) {}

  feed(chunk: string): void {
    this.noteTyping();
    clearTimeout(this.endOfSequence);
    const keys = this.decoder.feed(chunk);
    const isInBurst = this.isInBurst || keys.length > 1;
    this.noteBurst();
    this.deliver(keys.map((key) => ({ ...key, isInBurst })));
    const patience = this.decoder.patience();
    if (patience !== undefined) this.endOfSequence = setTimeout(() => this.deliver(this.decoder.flush()), patience);
  }

  /** If someone is typing, drops their keys until they pause. */
  ignoreRestOfRun(): void {
    if (this.run === 'heard') this.run = 'ignored';
  }

  private deliver(keys: Key[]): void {
    if (this.run !== 'ignored') this.onKeys(keys);
  }

  private noteBurst(): void {
    this.isInBurst = true;
    clearTimeout(this.endOfBurst);
    this.endOfBurst = setTimeout(() => {
      this.isInBurst = false;
    }, BURST_GAP).unref();
  }

  private noteTyping(): void {
    if (this.run === 'none') this.run = 'heard';
    clearTimeout(this.endOfRun);
    this.endOfRun = setTimeout(() => {
      this.run = 'none';
    }, TYPING_PAUSE).unref();
  }
}
