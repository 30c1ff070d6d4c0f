import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../base/text.ts';
import type { LiveAttempt } from '../trainer/attempt/live-attempt.ts';
import type { Plan } from '../trainer/attempt/plan.ts';
import { RequestError } from '../trainer/errors.ts';
import type { Trainer } from '../trainer/trainer.ts';
import { frameOf } from './display/frame.tsx';
import { InkCanvas } from './display/ink-canvas.ts';
import { Painter } from './display/painter.ts';
import type { Host } from './host.ts';
import { type Binding, bindingFor } from './input/bindings.ts';
import type { Key } from './input/key-decoder.ts';
import { Keyboard } from './input/keyboard.ts';
import type { Context, Route, Screen } from './screen.ts';
import { createScreen } from './screens/index.ts';
import { bad, caution, dim, plain } from './text/style.ts';
import { visible } from './text/visible.ts';

const TICK_MILLISECONDS = 250;

/** A stack of screens on a terminal: keys go to the top one, and it is drawn. */
export class App implements Context {
  readonly canvas = new InkCanvas();
  private readonly stack: Screen[] = [];
  private readonly painter: Painter;
  readonly keyboard = new Keyboard((keys) => this.receive(keys));
  private readonly waitingKeys: Key[] = [];
  private isHoldingKeys = false;
  /** Shown above the hints until the next key. */
  private notice = '';
  private expected: Plan | undefined;
  private ticker: NodeJS.Timeout | undefined;
  private nextDraw: NodeJS.Immediate | undefined;
  private onEnd = (_notice: string): void => {};

  constructor(
    readonly trainer: Trainer,
    readonly host: Host,
  ) {
    this.painter = new Painter((data) => host.write(data), host.color);
  }

  /** Resolves when the last screen has closed, with any notice that there was no screen left to show. */
  run(first: Route): Promise<string> {
    this.open(first);
    this.host.listen({
      onInput: (chunk) => this.keyboard.feed(chunk),
      onReset: () => {
        this.painter.forget();
        this.redraw();
      },
    });
    this.ticker = setInterval(() => this.tick(), TICK_MILLISECONDS);
    this.draw();
    return new Promise((resolve) => {
      this.onEnd = resolve;
    });
  }

  /** Closes every screen, which saves an attempt in progress. A signal handler can call it. */
  quit(): void {
    clearInterval(this.ticker);
    this.closeAll();
    this.onEnd(plain(this.notice));
  }

  open(route: Route): void {
    this.stack.push(createScreen(this, route));
    this.redraw();
  }

  replace(route: Route): void {
    this.open(route);
    this.stack.splice(-2, 1)[0]?.close?.();
  }

  back(): void {
    this.stack.pop()?.close?.();
    if (this.stack.length === 0) this.quit();
    this.stack.at(-1)?.refresh?.();
    this.redraw();
  }

  backKey(...moreKeys: string[]): Binding {
    return {
      keys: ['escape', 'ctrl-c', ...moreKeys],
      does: this.stack.length > 1 ? 'back' : 'quit',
      run: () => this.back(),
    };
  }

  home(): void {
    this.closeAll();
    this.open({ screen: 'home' });
  }

  launch(starting: Promise<LiveAttempt>, how: 'open' | 'replace' = 'open'): void {
    this.notice = dim('Starting the cluster…');
    this.holdKeysUntil(
      starting.then((attempt) => {
        this.notice = '';
        if (this.stack.length === 0) attempt.leave();
        else this[how]({ screen: 'work', attempt });
      }),
    );
  }

  load(loading: Promise<Route>): void {
    this.holdKeysUntil(
      loading.then((route) => {
        if (this.stack.length > 0) this.open(route);
      }),
    );
  }

  warn(text: string): void {
    this.notice = caution(`! ${visible(text)}`);
  }

  redraw(): void {
    this.nextDraw ??= setImmediate(() => this.draw());
  }

  private holdKeysUntil(opened: Promise<void>): void {
    this.isHoldingKeys = true;
    opened
      .catch((error: unknown) => {
        this.waitingKeys.length = 0;
        this.report(error);
      })
      .finally(() => {
        this.isHoldingKeys = false;
        this.receive([]);
      });
  }

  private closeAll(): void {
    for (const screen of this.stack.splice(0).reverse()) screen.close?.();
  }

  private receive(keys: Key[]): void {
    for (const key of keys) this.waitingKeys.push(key);
    let taken = 0;
    for (const key of this.waitingKeys) {
      if (this.isHoldingKeys) break;
      taken++;
      this.notice = '';
      this.guard(() => this.press(key));
    }
    this.waitingKeys.splice(0, taken);
    this.redraw();
  }

  private press(key: Key): void {
    const screen = this.stack.at(-1);
    const binding = screen && bindingFor(screen.bindings(), key);
    if (binding) binding.run();
    else if (key.name === 'ctrl-z') this.host.suspend();
    else screen?.onKey?.(key);
  }

  private tick(): void {
    const screen = this.stack.at(-1);
    if (!screen?.tick) return;
    this.guard(() => screen.tick?.());
    this.redraw();
  }

  private guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.report(error);
    }
  }

  private report(error: unknown): void {
    this.notice = bad(`✗ ${error instanceof RequestError ? '' : 'Fault of the trainer: '}${visible(messageOf(error))}`);
  }

  private draw(): void {
    clearImmediate(this.nextDraw);
    this.nextDraw = undefined;
    const screen = this.stack.at(-1);
    if (!screen) return;
    const { rows, cursor } = frameOf(screen, this.notice, this.canvas, this.host.size());
    this.painter.paint(rows, cursor);
    this.expect(screen.plan?.());
  }

  private expect(plan: Plan | undefined): void {
    if (plan && !isDeepStrictEqual(plan, this.expected)) void this.trainer.expect(plan);
    this.expected = plan;
  }
}
