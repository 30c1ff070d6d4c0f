import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { BUNDLE_OPTIONS } from '../../../scripts/bundle-options.ts';
import { Random } from '../../../src/base/random.ts';
import { platform } from '../../../src/cli/platform.ts';
import { readQuestionFolder } from '../../../src/trainer/bank/read-folder.ts';
import { openHistory } from '../../../src/trainer/history/open-history.ts';
import { curriculum, temporaryFolder } from '../../support/trainer.ts';

const KILLS = Number(process.env.CKA_TRAINER_KILLS ?? 4);

async function bundleLearner(folder: string) {
  const entryPoints = ['test/trainer/history/busy-learner.ts'];
  await build({ ...BUNDLE_OPTIONS, entryPoints, outdir: folder, outExtension: { '.js': '.mjs' } });
  return join(folder, 'busy-learner.mjs');
}

test(`${KILLS} kills at random moments lose nothing that was confirmed`, {
  timeout: 60_000 + KILLS * 5000,
}, async () => {
  const bank = { curriculum, ...readQuestionFolder('test/fixtures/questions', { curriculum }) };
  const home = temporaryFolder({ 'bank.json': JSON.stringify(bank) });
  const learner = await bundleLearner(home);
  const random = new Random('kills');
  const finishedFiles = new Map<string, string>();
  const fileOf = (id: string) => readFileSync(join(home, 'attempts', `${id}.json`), 'utf8');

  for (let kill = 0; kill < KILLS; kill++) {
    const child = spawn(process.execPath, [learner, home, join(home, 'bank.json')], { stdio: ['ignore', 'pipe', 2] });
    let confirmed = '';
    child.stdout.on('data', (chunk) => {
      confirmed += chunk;
    });
    const closed = once(child, 'close');
    await Promise.race([once(child.stdout, 'data'), closed]);
    await setTimeout(random.below(150));
    child.kill('SIGKILL');
    expect(await closed).toEqual([null, 'SIGKILL']);

    const history = openHistory(home, platform);
    expect(history.problems()).toEqual([]);
    for (const [id, count] of confirmed
      .trim()
      .split('\n')
      .map((line) => line.split(' '))) {
      const { transcript } = history.read(id).tasks[0];
      expect(transcript.length).toBeGreaterThanOrEqual(Number(count));
      // Each command counts the lines that those before it wrote, so this shows that their work came back.
      const counts = transcript.filter((entry) => !entry.trainerWord).map(({ output }) => Number(output[0].text));
      expect(counts).toEqual(counts.map((_, index) => index + 1));
    }
    for (const [id, text] of finishedFiles) expect(fileOf(id)).toBe(text);
    for (const { id } of history.finished()) finishedFiles.set(id, fileOf(id));
  }
});
