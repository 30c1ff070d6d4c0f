import { type Key, KeyDecoder } from './key-decoder.ts';

/** Gives keys as their bytes arrive. A lone Esc is known only by the silence after it. */
export class Keyboard {
  private readonly decoder = new KeyDecoder();
  private silence: NodeJS.Timeout | undefined;

  constructor(private readonly onKeys: (keys: Key[]) => void) {}

  feed(chunk: string): void {
    clearTimeout(this.silence);
    this.onKeys(this.decoder.feed(chunk));
    const patience = this.decoder.patience();
    if (patience !== undefined) this.silence = setTimeout(() => this.onKeys(this.decoder.flush()), patience);
  }
}
