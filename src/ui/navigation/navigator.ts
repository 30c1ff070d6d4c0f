import { Listeners } from '../../base/listeners.ts';
import { messageOf } from '../../base/text.ts';
import type { LiveAttempt } from '../../trainer/attempt/live-attempt.ts';
import { RequestError } from '../../trainer/errors.ts';
import type { Route } from './routes.ts';

export interface Visit {
  id: number;
  route: Route;
  /** How often a screen above it has closed, after which the history may have changed. */
  returns: number;
}

/** A line that is shown above the hints until the next key, or after the app has ended. */
export interface Notice {
  kind: 'information' | 'warning' | 'error';
  text: string;
}

export interface Navigation {
  /** The last one is on show. */
  stack: readonly Visit[];
  notice?: Notice;
  /** A screen is on its way, and keys wait for it. */
  isLoading: boolean;
}

/** The stack of screens, as a store for React. Closing the last screen ends the app. */
export class Navigator {
  private navigation: Navigation = { stack: [], isLoading: false };
  private readonly listeners = new Listeners();
  private visits = 0;

  constructor(first: Route) {
    this.open(first);
  }

  readonly state = (): Navigation => this.navigation;

  readonly subscribe = (listener: () => void): (() => void) => this.listeners.add(listener);

  open(route: Route): void {
    this.showOver(this.navigation.stack, route);
  }

  /** Puts a screen in the place of the one on show. */
  replace(route: Route): void {
    this.showOver(this.navigation.stack.slice(0, -1), route);
  }

  home(): void {
    this.showOver([], { screen: 'home' });
  }

  back(): void {
    const below = this.navigation.stack.slice(0, -1);
    const top = below.pop();
    this.update({ stack: top ? [...below, { ...top, returns: top.returns + 1 }] : [] });
  }

  closeAll(): void {
    this.update({ stack: [] });
  }

  /** Opens the working screen once the attempt is ready. */
  launch(starting: Promise<LiveAttempt>, how: 'open' | 'replace' = 'open'): void {
    this.inform('Starting the cluster…');
    this.waitFor(starting, (attempt) => {
      this.dismissNotice();
      if (this.navigation.stack.length === 0) attempt.leave();
      else this[how]({ screen: 'work', attempt });
    });
  }

  /** Opens a screen once what it needs has been loaded. */
  load(loading: Promise<Route>): void {
    this.waitFor(loading, (route) => {
      if (this.navigation.stack.length > 0) this.open(route);
    });
  }

  inform(text: string): void {
    this.update({ notice: { kind: 'information', text } });
  }

  warn(text: string): void {
    this.update({ notice: { kind: 'warning', text: `! ${text}` } });
  }

  report(error: unknown): void {
    const cause = error instanceof RequestError ? '' : 'Fault of the trainer: ';
    this.update({ notice: { kind: 'error', text: `✗ ${cause}${messageOf(error)}` } });
  }

  dismissNotice(): void {
    if (this.navigation.notice) this.update({ notice: undefined });
  }

  /** Runs an action, and shows what it throws. */
  guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.report(error);
    }
  }

  /** Holds the keys until some work is done, and shows what it throws. All that follows from it makes one frame. */
  waitFor<Result>(work: Promise<Result>, use?: (result: Result) => void): void {
    const end = (action: () => void): void => {
      this.guard(action);
      this.update({ isLoading: false });
    };
    this.update({ isLoading: true });
    work.then(
      (result) => end(() => use?.(result)),
      (error: unknown) => end(() => this.report(error)),
    );
  }

  private showOver(below: readonly Visit[], route: Route): void {
    this.update({ stack: [...below, { id: this.visits++, route, returns: 0 }] });
  }

  private update(change: Partial<Navigation>): void {
    this.navigation = { ...this.navigation, ...change };
    this.listeners.notify();
  }
}
