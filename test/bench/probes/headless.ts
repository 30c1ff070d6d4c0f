import { readFileSync } from 'node:fs';
import { platform } from '../../../src/cli/platform.ts';
import type { LiveAttempt } from '../../../src/trainer/attempt/live-attempt.ts';
import { createBank } from '../../../src/trainer/bank/create-bank.ts';
import { createTrainer } from '../../../src/trainer/create-trainer.ts';
import { openHistory } from '../../../src/trainer/history/open-history.ts';

export const bank = createBank(JSON.parse(readFileSync('dist/bank.json', 'utf8')));
export const tasks = bank.questions.filter(({ kind }) => kind === 'task');

/** About that many, from all over the bank. */
export function sampleOfTasks(size: number): { id: string }[] {
  const step = Math.ceil(tasks.length / size);
  return tasks.filter((_, index) => index % step === 0).map(({ id }) => ({ id }));
}

/** A trainer that saves to a real disk, and whose clock can be pushed ahead. */
export function headlessTrainer(home: string) {
  let skipped = 0;
  const hurried = { ...platform, elapsed: () => platform.elapsed() + skipped };
  return {
    ...createTrainer({ bank, history: openHistory(home, hurried), platform: hurried }),
    skip(milliseconds: number): void {
      skipped += milliseconds;
    },
  };
}

export function enter(attempt: LiveAttempt, lines: string): Promise<void> {
  attempt.submit(lines);
  return attempt.idle();
}

/** As `enter`, where a command that fails would spoil the figure. */
export async function run(attempt: LiveAttempt, lines: string): Promise<void> {
  await enter(attempt, lines);
  const last = attempt.state().scrollback.at(-1);
  if (last?.kind === 'stderr') throw new Error(`${lines}: ${last.text}`);
}
