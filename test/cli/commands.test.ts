import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { temporaryFolder } from '../support/trainer.ts';

test('list adds own questions, and names a broken one', async () => {
  const good = readFileSync('test/fixtures/questions/write-note.yaml');
  const folder = temporaryFolder({ 'mine.yaml': good, 'broken.yaml': 'title: Half\n' });
  const { stdout, stderr, status } = await cli(['list', '--json', '--questions', folder]);
  const place = { domain: 'troubleshooting', topic: 'reports', competency: 'resource-usage' };
  expect(JSON.parse(stdout)).toContainEqual({ id: 'mine', title: 'Write a note', ...place, kind: 'task' });
  expect([stderr, status]).toEqual([expect.stringMatching(/^[^\n]*broken.yaml:1: topic: is missing\n$/), 0]);
});

test('the solution that show gives gets full marks from grade, which records nothing', async () => {
  const home = temporaryFolder();
  const { solution } = JSON.parse((await cli(['show', 'remove-one-taint', '--json'])).stdout);
  const grade = (stdin: string) => cli(['grade', 'remove-one-taint', '--script', '-', '--json'], { stdin, home });
  const [right, empty] = await Promise.all([grade(`\uFEFF${solution.replaceAll('\n', '\r\n')}`), grade('')]);
  expect([JSON.parse(right.stdout).score, right.status, empty.status]).toEqual([2, 0, 1]);
  expect(JSON.parse(empty.stdout).checks[0]).toEqual({
    title: 'The NoExecute taint is gone',
    passed: false,
    points: 2,
    detail: expect.stringMatching(/^Wanted: .* Found: /),
  });
  expect(readdirSync(home)).toEqual([]);
});

test('history lists the finished attempts, newest first', async () => {
  const home = temporaryFolder();
  cpSync('test/fixtures/history-1', home, { recursive: true });
  const attempts = JSON.parse((await cli(['history', '--json'], { home })).stdout);
  expect(attempts.map(({ mode }) => mode)).toEqual(['drill', 'practice']);
  expect(Object.keys(attempts[0])).toEqual(['id', 'mode', 'startedAt', 'seconds', 'score', 'max']);
});

test.concurrent.each([
  ['lsit', "unknown command 'lsit'"],
  ['list --jsno', "unknown option '--jsno'"],
  ['show taint-and-tolerat', 'did you mean taint-and-tolerate?'],
  ['grade remove-one-taint --script absent.sh', 'cannot read absent.sh'],
  ['drill --count 0', '--count'],
  ['history --json --csv', 'cannot be used with'],
  ['practice', 'needs a terminal'],
])('%s exits 2 with one line', async (line, cause) => {
  const { stdout, stderr, status } = await cli(line.split(' '));
  expect([stdout, stderr.split('\n'), status]).toEqual(['', [expect.stringContaining(cause), ''], 2]);
});

test('the bundle is ASCII, or V8 would hold all of it at twice the size', () => {
  // esbuild escapes strings but not regular expressions, so write \u2713 in those.
  expect(readFileSync('dist/bundle.js', 'utf8').match(/.{0,40}\P{ASCII}+/gu)).toBeNull();
});
