import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runExport } from '../../../src/cli/commands/transfer.ts';
import { formatExport, parseExport } from '../../../src/trainer/history/transfer.ts';
import { decodeText } from '../../../src/trainer/text-file.ts';
import { cli } from '../../support/cli.ts';
import { breakDisk } from '../../support/disk.ts';
import { computer, temporaryFolder } from '../../support/trainer.ts';
import { attempt, BANK, command, task } from '../../ui/support/records.ts';

const FOREIGN = attempt('foreign', [task({ transcript: [command(1, 'printf "größe 日本語 🙂\r\n"')] })]);
const OPEN = attempt('open', [task()], { ending: undefined });

function historyWith(...records) {
  const { history } = computer(BANK).launch();
  history.adopt(records);
  return history;
}

const exported = (...records) => formatExport(historyWith(...records).records());

test.each([
  { as: 'it was written', save: (text) => Buffer.from(text) },
  { as: 'CRLF with a byte-order mark', save: (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`) },
  { as: 'CR', save: (text) => Buffer.from(text.replaceAll('\n', '\r')) },
  { as: 'UTF-16', save: (text) => Buffer.from(`\ufeff${text}`, 'utf16le') },
])('a history moves whole, and only once, when saved as $as', ({ save }) => {
  const records = parseExport(decodeText(save(exported(FOREIGN, OPEN))), 'file');
  const history = historyWith(attempt('own'));
  expect([history.adopt(records), history.adopt(records)]).toEqual([2, 0]);
  expect(history.read('foreign')).toEqual(FOREIGN);
  expect([history.finished().length, history.unfinished().length]).toEqual([2, 1]);
});

test('an attempt that was finished elsewhere takes the place of its beginning, and never the reverse', () => {
  const history = historyWith(OPEN);
  expect([history.adopt([attempt('open')]), history.adopt([OPEN])]).toEqual([1, 0]);
  expect(history.read('open').ending).toBeDefined();
});

test.each([
  { damage: (text) => text.slice(0, -40), says: 'it is not complete JSON' },
  { damage: () => '', says: 'it is not complete JSON' },
  { damage: () => '[{"id": "a"}]', says: 'it was not written by `cka-trainer export`' },
  { damage: (text) => text.replace('"id":"open"', '"id":"../open"'), says: 'attempt 2: it is damaged (at id)' },
  {
    damage: (text) => text.replace('"seconds":200', '"seconds":"long"'),
    says: 'attempt 1: it is damaged (at seconds)',
  },
  { damage: (text) => text.replace(/"format":\d/, '"format":99'), says: 'written by a newer version' },
])('a damaged export is refused whole: $says', ({ damage, says }) => {
  expect(() => parseExport(damage(exported(FOREIGN, OPEN)), 'file')).toThrow(says);
});

test('the command line imports, reports and exports, and harms no other file', async () => {
  const text = exported(FOREIGN);
  const home = temporaryFolder({ 'notes.txt': 'mine' });
  const refused = await cli(['import', '-'], { home, stdin: text.slice(0, -5) });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('nothing was changed') });
  expect(readdirSync(home)).toEqual(['notes.txt']);
  expect((await cli(['import', '-'], { home, stdin: text })).stdout).toBe('Imported 1 attempt.\n');

  const [stats, copy, clash] = await Promise.all([
    cli(['stats', '--json'], { home }),
    cli(['export', join(home, 'copy.json')], { home }),
    cli(['export', join(home, 'notes.txt')], { home }),
  ]);
  expect(JSON.parse(stats.stdout)).toMatchObject({ attempts: 1, weakest: [{ topic: 'taints' }] });
  expect([copy.status, clash.status]).toEqual([0, 2]);
  expect(['copy.json', 'notes.txt'].map((name) => readFileSync(join(home, name), 'utf8'))).toEqual([text, 'mine']);
});

/** A computer with these attempts, and a backup file on it. */
function backupOn(records, backup) {
  const { home, launch } = computer(BANK);
  launch().history.adopt(records);
  vi.stubEnv('CKA_TRAINER_HOME', home);
  const stdout = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    stdout.mockRestore();
  });
  const folder = temporaryFolder();
  const path = join(folder, 'history.json');
  writeFileSync(path, backup);
  return { folder, path };
}

test.each([
  { holds: 'attempts that are not here', here: [], backup: () => exported(FOREIGN, OPEN), says: 'holds 2 attempts' },
  { holds: 'the result of one that is open here', here: [OPEN], backup: () => exported(attempt('open')), says: 'drop' },
  { holds: 'more of an open one', here: [OPEN], backup: () => exported({ ...OPEN, seconds: 900 }), says: 'drop' },
  { holds: 'half an export', here: [FOREIGN], backup: () => exported(FOREIGN).slice(0, -9), says: 'complete JSON' },
])('export leaves a file alone that holds $holds', ({ here, backup, says }) => {
  const text = backup();
  const { path } = backupOn(here, text);
  expect(() => runExport(path)).toThrow(says);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('export replaces an earlier export, but not where the disk is full', () => {
  const earlier = exported(OPEN);
  const { folder, path } = backupOn([FOREIGN, attempt('open')], earlier);
  const repair = breakDisk('ENOSPC', 'writeFileSync');
  expect(() => runExport(path)).toThrow('the disk is full');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['history.json'], earlier]);
  repair();
  runExport(path);
  expect(parseExport(readFileSync(path, 'utf8'), path)).toHaveLength(2);
});

test('control characters in an export are escaped, and come back as they were', () => {
  const title = 'a\u001b[2J\u009b2J\u007f';
  const { path } = backupOn([attempt('odd', [task()], { title })], '');
  runExport(path);
  const text = readFileSync(path, 'utf8');
  expect(text).not.toMatch(/[^\P{Cc}\n]/u);
  expect(parseExport(text, path)[0].title).toBe(title);
});
