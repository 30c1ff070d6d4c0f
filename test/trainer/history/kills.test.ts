import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { build, type Plugin } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Random } from '../../../src/base/random.ts';
import { platform } from '../../../src/cli/platform.ts';
import { readQuestionFolder } from '../../../src/trainer/bank/read-folder.ts';
import { openHistory } from '../../../src/trainer/history/open-history.ts';
import { bankOf, computer, curriculum, temporaryFolder, type } from '../../support/trainer.ts';

const KILLS = Number(process.env.CKA_TRAINER_KILLS ?? 4);

// From there, the bundle finds the packages.
const folder = mkdtempSync(join('node_modules', '.busy-learner-'));
afterAll(() => rmSync(folder, { recursive: true }));

// A data module finds its files from where its source is.
const dataInPlace: Plugin = {
  name: 'data-in-place',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.data\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.dirname', JSON.stringify(dirname(path))),
    })),
};

// A bundle starts several times sooner than the source, and it is started many times.
beforeAll(async () => {
  const bank = { curriculum, ...readQuestionFolder('test/fixtures/questions', { curriculum }) };
  writeFileSync(join(folder, 'bank.json'), JSON.stringify(bank));
  const entryPoints = ['test/trainer/history/busy-learner.ts'];
  const outfile = join(folder, 'busy-learner.mjs');
  await build({
    entryPoints,
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    plugins: [dataInPlace],
  });
}, 60_000);

function startLearner(home: string, ...loop: string[]) {
  const args = [join(folder, 'busy-learner.mjs'), home, join(folder, 'bank.json'), ...loop];
  return spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 2] });
}

test(`${KILLS} kills at random moments lose nothing that was confirmed`, {
  timeout: 60_000 + KILLS * 5000,
}, async () => {
  const home = temporaryFolder();
  const random = new Random('kills');
  const finishedFiles = new Map<string, string>();
  const fileOf = (id: string) => readFileSync(join(home, 'attempts', `${id}.json`), 'utf8');

  for (let kill = 0; kill < KILLS; kill++) {
    const child = startLearner(home);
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

test.each([
  ['never sleeps', 'while true; do echo x >> turns; wc -l < turns; done'],
  ['polls', 'while true; do kubectl get pods 2>/dev/null; echo x >> turns; wc -l < turns; sleep 1; done'],
])('a kill in the middle of a loop that %s leaves just the turns that the transcript shows', async (_, loop) => {
  const { home, launch } = computer(bankOf('test/fixtures/questions'));
  const child = startLearner(home, loop);
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  await setTimeout(30);
  child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);

  const trainer = launch();
  const [{ id }] = trainer.history.unfinished();
  const [{ output, status }] = trainer.history.read(id).tasks[0].transcript;
  expect(status).toBeUndefined();
  expect(await type(await trainer.resume(id), 'wc -l < turns')).toBe(output[0].text.trim().split('\n').at(-1));
});
