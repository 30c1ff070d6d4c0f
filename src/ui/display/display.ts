import { Writable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import type { Host, Position, Size } from '../host.ts';
import { Painter } from './painter.ts';

/** Ink's stdout. Each write is a whole frame, and the last of a burst goes to the painter. */
export class Display extends Writable {
  private readonly painter: Painter;
  private currentSize: Size;
  private frame = '';
  private locateCursor: (() => Position | undefined) | undefined;
  private nextPaint: NodeJS.Immediate | undefined;
  private isStopped = false;

  constructor(host: Host) {
    super({ decodeStrings: false });
    this.setMaxListeners(0);
    this.painter = new Painter((data) => host.write(data), host.color);
    this.currentSize = host.size();
    host.onReset(() => {
      this.painter.forget();
      // The same size must stay the same object, or the whole tree would be drawn again.
      if (!isDeepStrictEqual(host.size(), this.currentSize)) this.currentSize = host.size();
      // Not `resize`, at which Ink would write codes of its own to clear the screen.
      this.emit('size');
      this.paintSoon();
    });
  }

  /** The width that Ink lays the tree out in. */
  get columns(): number {
    return this.currentSize.columns;
  }

  readonly size = (): Size => this.currentSize;

  readonly onSize = (listener: () => void): (() => void) => this.listen('size', listener);

  /** Called whenever Ink has laid the tree out. */
  onLayout(listener: () => void): () => void {
    return this.listen('layout', listener);
  }

  /** Shows the terminal's cursor until the result is called. It is located after layout, as the frame is painted. */
  showCursor(locate: () => Position | undefined): () => void {
    this.locateCursor = locate;
    this.paintSoon();
    return () => {
      if (this.locateCursor === locate) this.locateCursor = undefined;
      this.paintSoon();
    };
  }

  stop(): void {
    this.isStopped = true;
  }

  override _write(frame: string, _encoding: string, done: () => void): void {
    this.frame = frame;
    this.emit('layout');
    this.paintSoon();
    done();
  }

  private listen(event: string, listener: () => void): () => void {
    this.on(event, listener);
    return () => this.off(event, listener);
  }

  private paintSoon(): void {
    this.nextPaint ??= setImmediate(() => {
      this.nextPaint = undefined;
      if (!this.isStopped) this.painter.paint(this.frame.split('\n'), this.locateCursor?.());
    });
  }
}
