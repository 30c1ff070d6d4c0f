import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bankOf, computer, screenOf, type } from '../../support/trainer.ts';

test('an exam that was left unfinished in format 1 resumes with its work and its hosts, also a second time', async () => {
  const { home, launch, faults } = computer(bankOf());
  cpSync('test/fixtures/exam-in-format-1', home, { recursive: true });
  const [{ id }] = launch().history.unfinished();
  (await launch().resume(id)).leave();

  const attempt = await launch().resume(id);
  expect(attempt.state().tasks[1]).toMatchObject({
    flagged: true,
    text: expect.stringContaining('`ssh controlplane`'),
  });
  expect(await type(attempt, 'kubectl get pod second -o name')).toBe('pod/second');
  await type(attempt, 'prev');
  expect(screenOf(attempt)).toContain('vim note.txt');
  expect(await type(attempt, 'hostname; ls /tmp/here')).toBe('worker-1\n/tmp/here');
  expect(await type(attempt, 'exit\necho $n; cat note.txt')).toMatch(/\n5\nkept$/);
  expect([launch().history.read(id).format, faults]).toEqual([2, []]);
});

test('a history of format 2 opens, and its unfinished attempt resumes with what an editor wrote', async () => {
  const { home, launch, faults } = computer(bankOf('test/fixtures/questions'));
  cpSync('test/fixtures/history-2', home, { recursive: true });
  const trainer = launch();
  const { history } = trainer;
  expect(history.problems()).toEqual([]);
  expect(history.finished()).toMatchObject([{ score: 2, max: 2, tasks: [{ id: 'write-note', help: ['hint'] }] }]);
  const [{ id }] = history.unfinished();
  expect(history.read(id).notes).toContain('remember');
  expect([await type(await trainer.resume(id), 'cat note'), faults]).toEqual(['alpha\n', []]);
});
