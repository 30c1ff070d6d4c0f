import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { attemptsAsCsv } from '../../../src/trainer/history/csv.ts';
import { breakDisk } from '../../support/disk.ts';
import { bankOf, computer, finishedRecord, type } from '../../support/trainer.ts';

const bank = bankOf('test/fixtures/questions');
const PRACTICE = { mode: 'practice', topic: 'write-note', seed: 0 } as const;
const STORED = 'test/fixtures/history-1/attempts';

function withStoredHistory() {
  const machine = computer(bank);
  const folder = join(machine.home, 'attempts');
  fs.cpSync(STORED, folder, { recursive: true });
  const paths = fs.readdirSync(folder).map((name) => join(folder, name));
  return { ...machine, folder, paths };
}

test('a history of format 1 opens, and its unfinished attempt resumes', async () => {
  const trainer = withStoredHistory().launch();
  const { history } = trainer;
  expect(history.problems()).toEqual([]);
  expect(history.finished()).toMatchObject([
    { mode: 'drill', score: 3, max: 6 },
    { mode: 'practice', score: 2, max: 2, tasks: [{ id: 'write-note', help: ['hint'] }] },
  ]);
  const attempt = await trainer.resume(history.unfinished()[0].id);
  expect(await type(attempt, 'cat note')).toBe('alpha');
});

test.each([
  ['truncated', (text: string) => text.slice(0, 200), 'damaged'],
  ['empty', () => '', 'damaged'],
  ['of the wrong shape', (text: string) => text.replace('"tasks":[', '"tasks":[7,'), 'damaged (at tasks.0)'],
  ['from a newer version', (text: string) => text.replace('"format":1', '"format":99'), 'newer version'],
])('a file that is %s is reported and kept, and the rest opens', async (_, spoil, message) => {
  const { launch, paths } = withStoredHistory();
  expect(launch().history.finished()).toHaveLength(2);
  const spoilt = spoil(fs.readFileSync(paths[0], 'utf8'));
  fs.writeFileSync(paths[0], spoilt);

  const trainer = launch();
  await type(await trainer.start(PRACTICE), 'finish');
  expect(trainer.history.problems()).toEqual([expect.stringContaining(message)]);
  expect(trainer.history.problems()[0]).toContain(paths[0]);
  expect(trainer.history.finished()).toHaveLength(2);
  expect(fs.readFileSync(paths[0], 'utf8')).toBe(spoilt);
});

test('a file that another system saved with CRLF and a byte-order mark opens', () => {
  const { launch, paths } = withStoredHistory();
  const pretty = JSON.stringify(JSON.parse(fs.readFileSync(paths[0], 'utf8')), undefined, 2);
  fs.writeFileSync(paths[0], `\uFEFF${pretty.replaceAll('\n', '\r\n')}`);
  expect(launch().history.finished()).toHaveLength(2);
});

test.each(['{', 'null', '{"format":1,"entries":[1,{"summary":{}}]}'])('the index %s is rebuilt', (text) => {
  const { launch, home } = withStoredHistory();
  const before = launch().history.finished();
  fs.writeFileSync(join(home, 'index.json'), text);
  expect(launch().history.finished()).toEqual(before);
});

test('two trainers each keep their attempts, and cannot open the same one', async () => {
  const { launch } = computer(bank);
  const [one, two] = [launch(), launch()];
  const first = await one.start(PRACTICE);
  const [{ id }] = two.history.unfinished();
  await expect(two.resume(id)).rejects.toThrow('open in another trainer');
  expect(() => two.history.discard(id)).toThrow('open in another trainer');
  await Promise.all([type(first, 'finish'), type(await two.start(PRACTICE), 'finish')]);
  expect(launch().history.finished()).toHaveLength(2);
  await expect(two.resume(id)).rejects.toThrow('is finished');
  expect(() => two.history.discard(id)).toThrow('is finished');
});

test('a full disk is a warning that spoils nothing, and the next save makes up for it', async () => {
  const { launch, home } = computer(bank);
  const attempt = await launch().start(PRACTICE);
  const repair = breakDisk('ENOSPC', 'writeFileSync');
  await type(attempt, 'echo alpha > note');
  expect(attempt.state().warning).toContain('the disk is full');
  expect(fs.readdirSync(join(home, 'attempts'))).toHaveLength(1);
  expect(launch().history.unfinished()).toHaveLength(1);
  repair();
  await type(attempt, 'finish');
  expect(attempt.state().warning).toBeUndefined();
  expect(launch().history.finished()).toMatchObject([{ score: 2 }]);
});

test('in a read-only folder the history opens, and an attempt is graded but said to be unsaved', async () => {
  const { launch } = withStoredHistory();
  await launch().start({ mode: 'sandbox' });
  breakDisk('EROFS', 'writeFileSync', 'mkdirSync');
  const trainer = launch();
  expect(trainer.history.finished()).toHaveLength(2);
  const attempt = await trainer.start(PRACTICE);
  await type(attempt, 'echo alpha > note\nfinish');
  expect(finishedRecord(attempt).ending.score).toBe(2);
  expect(attempt.state().warning).toMatch(/read-only.*not in your history/);
});

test('in the CSV, text stays text', () => {
  const [attempt] = withStoredHistory().launch().history.finished();
  const lastCell = (title: string) => attemptsAsCsv([{ ...attempt, title }]).split(',6,')[1];
  expect(lastCell('=1+1')).toBe("'=1+1\r\n");
  expect(lastCell('-a, "b"')).toBe(`"'-a, ""b"""\r\n`);
  expect(lastCell('a\u001b[2J\u009b\r')).toBe('a\\x1b[2J\\x9b\\x0d\r\n');
  expect(attemptsAsCsv([{ ...attempt, title: 'Über' }])).toMatch(/^\uFEFFid,mode,/);
});

test('a lock holds when the system clock is moved ahead', async () => {
  const { launch, clock } = computer(bank);
  await launch().start(PRACTICE);
  clock.wallOffset = 100 * 365 * 24 * 3600 * 1000;
  const second = launch();
  await expect(second.resume(second.history.unfinished()[0].id)).rejects.toThrow('open in another trainer');
});

test('a setting is shared by trainers, and a damaged file of settings is named and left alone', () => {
  const { launch, home } = computer(bank);
  const [width, date] = ['width', 'date'].map((name) => ({ name, schema: z.number(), initial: 0 }));
  const [one, two] = [launch().history.settings, launch().history.settings];
  one.write(width, 40);
  two.write(date, 7);
  expect([two.read(width), one.read(date)]).toEqual([40, 7]);

  const path = join(home, 'settings.json');
  fs.writeFileSync(path, '{"format":1,"wid');
  expect(() => one.write(width, 50)).toThrow('is left as it is');
  expect([one.read(width), fs.readFileSync(path, 'utf8')]).toEqual([0, '{"format":1,"wid']);
  expect(launch().history.problems()).toEqual([expect.stringContaining(path)]);
});

test('a finished attempt is not written over by a trainer whose lock was removed, and that one loses nothing', async () => {
  const { launch, home } = computer(bank);
  const first = await launch().start(PRACTICE);
  fs.rmSync(join(home, 'locks'), { recursive: true });
  const other = launch();
  const [{ id }] = other.history.unfinished();
  await type(await other.resume(id), 'echo alpha > note\nfinish');
  const path = join(home, 'attempts', `${id}.json`);
  const finished = fs.readFileSync(path, 'utf8');

  await type(first, 'echo mine > later');
  expect(first.state().warning).toContain('kept as a separate one');
  first.leave();
  expect(fs.readFileSync(path, 'utf8')).toBe(finished);
  const later = launch();
  expect(await type(await later.resume(later.history.unfinished()[0].id), 'cat later')).toBe('mine');
});

test('a file that a backup program has touched is still saved to', async () => {
  const { launch, home } = computer(bank);
  const attempt = await launch().start(PRACTICE);
  const [name] = fs.readdirSync(join(home, 'attempts'));
  fs.utimesSync(join(home, 'attempts', name), 0, 0);
  await type(attempt, 'finish');
  expect([attempt.state().warning, fs.readdirSync(join(home, 'attempts'))]).toEqual([undefined, [name]]);
});

test('after `exit` on a full disk, the warning promises no further try', async () => {
  const attempt = await computer(bank).launch().start(PRACTICE);
  breakDisk('ENOSPC', 'writeFileSync');
  await type(attempt, 'exit');
  expect(attempt.state().warning).toMatch(/the disk is full.*since the last good save is lost\.$/);
});
