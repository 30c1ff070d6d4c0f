import { setImmediate as nextTurn, setTimeout } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import type { AttemptRecord } from '../../../src/trainer/history/records.ts';
import { summaryOf } from '../../../src/trainer/history/summary.ts';
import type { Host } from '../../../src/ui/host.ts';
import { mountApp } from '../../../src/ui/mount.tsx';
import type { Route } from '../../../src/ui/navigation/routes.ts';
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

/** React, the keys and the painter take turns. After this many without a write, they are all done. */
const QUIET_TURNS = 40;

/** The app on an emulated terminal, by default without an editor, over a history held in memory. */
export function openApp(
  route: Route,
  { columns = 80, rows = 24, color = true, records = [], problems = [], edit = () => undefined }: Setting = {},
) {
  const screen = createScreen(columns, rows);
  let summaries = records.map(summaryOf);
  const settings = new Map();
  let written = '';
  let onInput = (_chunk: string) => {};
  let onReset = () => {};
  const trainer = {
    bank: BANK,
    now: () => Date.parse('2026-03-06T09:00:00Z'),
    history: {
      finished: () => summaries.filter(({ finished }) => finished),
      unfinished: () => summaries.filter(({ finished }) => !finished),
      problems: () => problems,
      settings: {
        read: ({ name, initial }) => settings.get(name) ?? initial,
        write: ({ name }, value) => settings.set(name, value),
      },
      read: (id) => records.find((record) => record.id === id),
      discard(id) {
        summaries = summaries.filter((summary) => summary.id !== id);
      },
    },
    start: vi.fn(async () => stagedAttempt()),
    resume: vi.fn(async () => stagedAttempt()),
    study: vi.fn(async () => undefined),
  };
  const host: Host = {
    color,
    size: () => ({ columns: screen.cols, rows: screen.rows }),
    write(data) {
      written += data;
      screen.write(data);
    },
    onInput(listener) {
      onInput = listener;
    },
    onReset(listener) {
      onReset = listener;
    },
    edit,
    suspend() {},
  };
  const app = mountApp(trainer, host, route);
  onTestFinished(() => app.quit());

  async function text(): Promise<string> {
    for (let quietTurns = 0; quietTurns < QUIET_TURNS; quietTurns++) {
      const before = written.length;
      await nextTurn();
      if (written.length !== before) quietTurns = 0;
    }
    await new Promise<void>((resolve) => screen.write('', resolve));
    return textOf(screen);
  }

  return {
    trainer,
    ended: app.ended,
    text,
    /** The bytes sent to the terminal since the last key. */
    written: () => written,
    /** Sends the keys all at once, as when they are typed ahead or pasted without bracket codes. */
    async press(...keys: string[]) {
      await text();
      written = '';
      onInput(keys.join(''));
      return text();
    },
    /** Sends each at a person's pace. */
    async type(...keys: string[]) {
      for (const key of keys) {
        await setTimeout(10);
        onInput(key);
        await text();
      }
      return text();
    },
    resize(width: number, height: number) {
      screen.resize(width, height);
      onReset();
      return text();
    },
  };
}
