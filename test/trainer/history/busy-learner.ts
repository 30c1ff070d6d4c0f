// A learner who never stops, for a test to kill. Each line printed says what the trainer has just confirmed.
import { readFileSync, writeSync } from 'node:fs';
import { platform } from '../../../src/cli/platform.ts';
import { createBank } from '../../../src/trainer/bank/create-bank.ts';
import { createTrainer } from '../../../src/trainer/create-trainer.ts';
import { openHistory } from '../../../src/trainer/history/open-history.ts';

const COMMANDS_PER_ATTEMPT = 12;
const PLAN = { mode: 'practice', topic: 'write-note' } as const;
const [home, bankFile, loop] = process.argv.slice(2);
const history = openHistory(home, platform);
const bank = createBank(JSON.parse(readFileSync(bankFile, 'utf8')));

async function runLoop() {
  // The timer runs a thousand times faster, so that a save is due at every tick.
  const hurried = { ...platform, elapsed: () => 1000 * platform.elapsed() };
  const attempt = await createTrainer({ bank, history, platform: hurried }).start(PLAN);
  attempt.submit(loop);
  setInterval(() => {
    attempt.tick();
    if (attempt.state().scrollback.length > 2) writeSync(1, 'saved\n');
  }, 6);
}

async function typeCommands() {
  const trainer = createTrainer({ bank, history, platform });
  for (;;) {
    const [open] = history.unfinished();
    const attempt = await (open ? trainer.resume(open.id) : trainer.start(PLAN));
    await attempt.idle();
    const [{ id }] = history.unfinished();
    for (let count = attempt.state().commandHistory.length; attempt.state().activity.kind !== 'finished'; count++) {
      attempt.submit(count < COMMANDS_PER_ATTEMPT ? 'echo x >> turns; wc -l < turns' : 'finish');
      await attempt.idle();
      writeSync(1, `${id} ${count + 1}\n`);
    }
  }
}

await (loop ? runLoop() : typeCommands());
