import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { spawn } from '@lydell/node-pty';
import { expect, onTestFinished, vi } from 'vitest';
import { createScreen, textOf } from '../support/screen.ts';

export const BIN = fileURLToPath(new URL('../../dist/cka-trainer.js', import.meta.url));
const SMALL = { columns: 80, rows: 24 };
export const PATIENCE = { timeout: 40_000, interval: 15 };

/** CI installs the editors, so there a missing one fails its tests. */
export function isInstalled(program: string): boolean {
  return Boolean(process.env.CI) || spawnSync(program, ['--version']).status === 0;
}

export function newHome(): string {
  const home = mkdtempSync(path.join(tmpdir(), 'cka-trainer-test-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return home;
}

export function environment(home: string) {
  return { PATH: process.env.PATH, HOME: home, CKA_TRAINER_HOME: home, LANG: 'C.UTF-8', TERM: 'xterm-256color' };
}

/** A program on a real pseudo-terminal whose screen can be read. */
export function runInTerminal(file: string, args: string[], env: Record<string, string | undefined>, size = SMALL) {
  const screen = createScreen(size.columns, size.rows);
  const child = spawn(file, args, { cols: size.columns, rows: size.rows, env });
  let isRunning = true;
  let written = '';
  child.onData((data) => {
    written += data;
    screen.write(data);
  });
  screen.onData((reply) => isRunning && child.write(reply));
  const exited = new Promise<number>((resolve) => {
    child.onExit(({ exitCode }) => {
      isRunning = false;
      resolve(exitCode);
    });
  });
  onTestFinished(async () => {
    if (isRunning) child.kill('SIGKILL');
    await exited;
  });

  return {
    screen,
    exited,
    /** Also what was on the screen only for a moment. */
    written: () => written,
    type: (...keys: string[]) => child.write(keys.join('')),
    enter: (line: string) => child.write(`${line}\r`),
    kill: (signal: string) => child.kill(signal),
    /** As when its window is closed. */
    hangUp: () => child.destroy(),
    see: (text: string | RegExp) => vi.waitFor(() => expect(textOf(screen)).toMatch(text), PATIENCE),
    resize(columns: number, rows: number) {
      screen.resize(columns, rows);
      child.resize(columns, rows);
    },
    /** The learner's own screen is back, with the modes that a shell expects. */
    seeGivenBack: () =>
      vi.waitFor(() => {
        expect(screen.buffer.active.type).toBe('normal');
        expect(screen.modes).toMatchObject({
          bracketedPasteMode: false,
          wraparoundMode: true,
          mouseTrackingMode: 'none',
        });
      }, PATIENCE),
  };
}

export function runTrainer(args: string[], home = newHome(), env = {}, size = SMALL) {
  return runInTerminal(process.execPath, [BIN, ...args], { ...environment(home), ...env }, size);
}
