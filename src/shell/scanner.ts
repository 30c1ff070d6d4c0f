/** A place in a text that is being parsed. */
export class Scanner {
  readonly text: string;
  position = 0;

  constructor(text: string) {
    this.text = text;
  }

  get isAtEnd(): boolean {
    return this.position >= this.text.length;
  }

  /** What stands here, if it fits. A RegExp must be sticky. */
  peek(wanted: string | RegExp): string | undefined {
    if (typeof wanted === 'string') return this.text.startsWith(wanted, this.position) ? wanted : undefined;
    wanted.lastIndex = this.position;
    return wanted.exec(this.text)?.[0];
  }

  take(wanted: string | RegExp): string | undefined {
    const found = this.peek(wanted);
    this.position += found?.length ?? 0;
    return found;
  }

  next(): string | undefined {
    return this.take(/./suy);
  }
}
