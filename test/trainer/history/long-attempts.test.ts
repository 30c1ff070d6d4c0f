import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bankOf, computer, type } from '../../support/trainer.ts';

const FLOOD = `printf '%060000d\\n' 0`;

/** An open attempt that is long enough to be saved through its log. */
async function longAttempt() {
  const machine = computer(bankOf('test/fixtures/questions'));
  const trainer = machine.launch();
  const questions = [{ id: 'write-note' }, { id: 'write-note' }];
  const attempt = await trainer.start({ mode: 'drill', questions, seed: 0 });
  await type(attempt, [FLOOD, FLOOD, FLOOD, 'first=1', 'second=2'].join('\n'));
  const [{ id }] = trainer.history.unfinished();
  const [file, log] = ['json', 'log'].map((suffix) => join(machine.home, 'attempts', `${id}.${suffix}`));
  const stored = () => machine.launch().history.read(id);
  const resumeAfterKill = () => {
    trainer.kill();
    return machine.launch().resume(id);
  };
  return { ...machine, attempt, file, log, stored, resumeAfterKill };
}

test('a long attempt saves only what changed, and its log says all that the whole file would', async () => {
  const { attempt, file, log, stored } = await longAttempt();
  const before = fs.readFileSync(file, 'utf8');
  await type(attempt, 'echo one\nflag\nnext\necho two\nreset\ny\necho three\nprev\nvi note');
  attempt.finishEdit({ kind: 'saved', content: 'four\n' });
  await attempt.idle();
  expect(fs.readFileSync(file, 'utf8')).toBe(before);
  const logged = stored();

  attempt.leave();
  expect(fs.existsSync(log)).toBe(false);
  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toEqual(logged);
});

test('a kill in the middle of a line loses only that command', async () => {
  const { attempt, log, resumeAfterKill } = await longAttempt();
  await type(attempt, 'third=3');
  const { size } = fs.statSync(log);
  await type(attempt, 'fourth=4');
  fs.truncateSync(log, size + 20);
  expect(await type(await resumeAfterKill(), 'echo $first$second$third$fourth')).toBe('123');
});

test('the file takes in a log that has outgrown it, and a log left from before that is ignored', async () => {
  const { attempt, file, log, resumeAfterKill } = await longAttempt();
  await type(attempt, 'first=old');
  const oldLog = fs.readFileSync(log);
  await type(attempt, ['first=new', FLOOD, FLOOD, FLOOD, FLOOD, FLOOD].join('\n'));
  expect(fs.readFileSync(file, 'utf8')).toContain('first=new');
  fs.writeFileSync(log, oldLog);
  expect(await type(await resumeAfterKill(), 'echo $first')).toBe('new');
});

test('the list of attempts follows the log', async () => {
  const { attempt, pass, launch } = await longAttempt();
  pass(60);
  await type(attempt, 'true');
  expect(launch().history.unfinished()).toMatchObject([{ seconds: 60 }]);
});

test.each([
  ['cut short', (line) => [line.slice(0, 30)]],
  ['zeroed', (line) => ['\0'.repeat(line.length)]],
  ['of another revision', (line) => [line.replace(/"revision":"./, '"revision":"x')]],
  ['missing', () => []],
])('a log with a line in its middle that is %s is named, and left alone', async (_, spoil) => {
  const { attempt, file, log, launch, resumeAfterKill } = await longAttempt();
  await type(attempt, 'third=3\nfourth=4\nfifth=5');
  const lines = fs.readFileSync(log, 'utf8').split('\n');
  fs.writeFileSync(log, [...lines.slice(0, -4), ...spoil(lines.at(-4)), ...lines.slice(-3)].join('\n'));
  const before = [file, log].map((path) => fs.readFileSync(path, 'utf8'));
  await expect(resumeAfterKill()).rejects.toThrow(`${log} is damaged`);
  expect(launch().history.problems()).toEqual([expect.stringContaining(log)]);
  expect([file, log].map((path) => fs.readFileSync(path, 'utf8'))).toEqual(before);
});
