import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportHistory, parseExport } from '../../../src/trainer/history/transfer.ts';
import { decodeText } from '../../../src/trainer/text-file.ts';
import { cli } from '../../support/cli.ts';
import { computer, temporaryFolder } from '../../support/trainer.ts';
import { attempt, BANK, command, task } from '../../ui/support/records.ts';

const FOREIGN = attempt('foreign', [task({ transcript: [command(1, 'printf "größe 日本語 🙂\r\n"')] })]);
const OPEN = attempt('open', [task()], { ending: undefined });

function historyWith(...records) {
  const { history } = computer(BANK).launch();
  history.adopt(records);
  return history;
}

const exported = (...records) => exportHistory(historyWith(...records)).text;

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
  { damage: (text) => text.replace('"format":1', '"format":2'), says: 'written by a newer version' },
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
