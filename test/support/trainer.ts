import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import type { LiveAttempt } from '../../src/trainer/attempt/live-attempt.ts';
import type { Bank } from '../../src/trainer/bank/bank.ts';
import { createBank } from '../../src/trainer/bank/create-bank.ts';
import { readCurriculum, readQuestionFolder } from '../../src/trainer/bank/read-folder.ts';
import { createTrainer } from '../../src/trainer/create-trainer.ts';
import { openHistory } from '../../src/trainer/history/open-history.ts';
import type { Platform } from '../../src/trainer/platform.ts';
import { START_TIME } from './world.ts';

export const curriculum = readCurriculum('questions');
const banks = new Map<string, Bank>();

/** The product's own questions, or those of another folder. */
export function bankOf(folder = 'questions'): Bank {
  if (!banks.has(folder)) banks.set(folder, createBank({ curriculum, ...readQuestionFolder(folder, { curriculum }) }));
  return banks.get(folder) as Bank;
}

/** A folder with these files, which is removed after the test. */
export function temporaryFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'cka-trainer-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A computer with one data folder and a clock that moves by `pass`, on which trainers are started and killed. */
export function computer(bank = bankOf()) {
  const home = temporaryFolder();
  const running = new Set<number>();
  const faults: unknown[] = [];
  const clock = { elapsed: 0, wallOffset: 0 };
  let lastPid = 0;
  let lastSeed = 0;

  function launch(ownBank = bank) {
    const pid = ++lastPid;
    running.add(pid);
    const platform: Platform = {
      pid,
      isRunning: (other) => running.has(other),
      now: () => START_TIME + clock.elapsed + clock.wallOffset,
      elapsed: () => clock.elapsed,
      wait: () => setImmediate(),
      pickSeed: () => ++lastSeed,
      onFault: (fault) => faults.push(fault),
    };
    const trainer = createTrainer({ bank: ownBank, history: openHistory(home, platform), platform });
    return {
      ...trainer,
      platform,
      beginResume: trainer.resume,
      async resume(id: string) {
        const attempt = await trainer.resume(id);
        await attempt.idle();
        return attempt;
      },
      kill: () => running.delete(pid),
    };
  }

  function pass(seconds: number) {
    clock.elapsed += seconds * 1000;
  }

  return { home, clock, faults, launch, pass };
}

export function screenOf(attempt: LiveAttempt): string {
  return attempt
    .state()
    .scrollback.map(({ prompt = '', text }) => `${prompt}${text}\n`)
    .join('');
}

/** Enters some lines, and gives what was printed after them, without their echo. */
export async function type(attempt: LiveAttempt, text: string): Promise<string> {
  const { scrollback } = attempt.state();
  const before = scrollback.length;
  attempt.submit(text);
  await attempt.idle();
  const printed = scrollback.slice(before).filter(({ kind }) => kind !== 'command');
  return printed.map((line) => line.text).join('\n');
}

export function finishedRecord(attempt: LiveAttempt) {
  const { activity } = attempt.state();
  if (activity.kind !== 'finished') throw new Error(`the attempt is not finished, but ${activity.kind}`);
  return activity.record;
}

/** Lets running commands go on. The test's platform waits for one turn of the event loop in each of their pauses. */
export async function turns(count: number) {
  for (let turn = 0; turn < count; turn++) await setImmediate();
}
