import type { LiveAttempt } from '../trainer/attempt/live-attempt.ts';
import type { Plan } from '../trainer/attempt/plan.ts';
import type { Trainer } from '../trainer/trainer.ts';
import type { HeaderProps } from './components/header.tsx';
import type { InkCanvas } from './display/ink-canvas.ts';
import type { Host } from './host.ts';
import type { Binding } from './input/bindings.ts';
import type { Keyboard } from './input/keyboard.ts';
import type { Pane } from './panes/pane.ts';

/** What each screen is opened with, by its name. A screen's file adds its own entry, and screens/index.ts lists it. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Routes {}

export type Route = { [Name in keyof Routes]: { screen: Name } & Routes[Name] }[keyof Routes];

/** All between the header and the row of hints. */
export interface Screen extends Pane {
  /** Takes the whole width, where the others get a margin. */
  readonly isFullWidth?: boolean;
  header(): HeaderProps;
  /** Words that can be typed, to be shown beside the keys. */
  words?(): string[];
  /** What Enter would start, so that the trainer can get it ready. */
  plan?(): Plan | undefined;
  /** Called a few times a second. */
  tick?(): void;
  /** The screen above it has closed, so the history may have changed. */
  refresh?(): void;
  close?(): void;
}

/** What a screen can ask of the app. */
export interface Context {
  readonly trainer: Trainer;
  readonly host: Host;
  readonly canvas: InkCanvas;
  readonly keyboard: Keyboard;
  open(route: Route): void;
  /** Puts a screen in the place of the one on show. */
  replace(route: Route): void;
  /** Closes the screen on show. Closing the last one ends the app. */
  back(): void;
  /** The usual way out of a screen, which belongs last among its bindings. */
  backKey(...moreKeys: string[]): Binding;
  home(): void;
  /** Opens the working screen once the attempt is ready. Keys pressed until then wait for it. */
  launch(attempt: Promise<LiveAttempt>, how?: 'open' | 'replace'): void;
  /** Opens a screen once what it needs has been loaded. Keys pressed until then wait for it. */
  load(route: Promise<Route>): void;
  /** Shows a line until the next key, or after the app has ended. */
  warn(text: string): void;
  /** For a change that no key caused. */
  redraw(): void;
}
