import { setImmediate as nextTurn } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import type { AttemptRecord } from '../../../src/trainer/history/records.ts';
import { summaryOf } from '../../../src/trainer/history/summary.ts';
import { App } from '../../../src/ui/app.ts';
import type { Host } from '../../../src/ui/host.ts';
import type { Route } from '../../../src/ui/screen.ts';
import { createScreen, textOf } from '../../support/screen.ts';
import { BANK } from './records.ts';
import { stagedAttempt } from './staged-attempt.ts';

interface Setting {
  columns?: number;
  rows?: number;
  color?: boolean;
  records?: AttemptRecord[];
  problems?: string[];
  edit?: Host['edit'];
}

/** The app on an emulated terminal, by default without an editor, over a history held in memory. */
export function openApp(
  route: Route,
  { columns = 80, rows = 24, color = true, records = [], problems = [], edit = () => undefined }: Setting = {},
) {
  const screen = createScreen(columns, rows);
  let summaries = records.map(summaryOf);
  let written = '';
  let listener: Parameters<Host['listen']>[0];
  const trainer = {
    bank: BANK,
    now: () => Date.parse('2026-03-06T09:00:00Z'),
    history: {
      finished: () => summaries.filter(({ finished }) => finished),
      unfinished: () => summaries.filter(({ finished }) => !finished),
      problems: () => problems,
      read: (id) => records.find((record) => record.id === id),
      discard(id) {
        summaries = summaries.filter((summary) => summary.id !== id);
      },
    },
    start: vi.fn(async () => stagedAttempt()),
    resume: vi.fn(async () => stagedAttempt()),
    expect: vi.fn(),
  };
  const app = new App(trainer, {
    color,
    size: () => ({ columns: screen.cols, rows: screen.rows }),
    write(data) {
      written += data;
      screen.write(data);
    },
    listen(next) {
      listener = next;
    },
    edit,
    suspend() {},
  });
  const ended = app.run(route);
  onTestFinished(() => app.quit());

  async function text(): Promise<string> {
    await nextTurn();
    await new Promise<void>((resolve) => screen.write('', resolve));
    return textOf(screen);
  }

  return {
    trainer,
    ended,
    text,
    /** The bytes sent to the terminal since the last key. */
    written: () => written,
    press(...keys: string[]) {
      written = '';
      listener.onInput(keys.join(''));
      return text();
    },
    resize(width: number, height: number) {
      screen.resize(width, height);
      listener.onReset();
      return text();
    },
  };
}
