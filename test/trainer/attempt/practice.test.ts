import { expect, test } from 'vitest';
import { createBank } from '../../../src/trainer/bank/create-bank.ts';
import { bankOf, computer, curriculum, finishedRecord, screenOf, type } from '../../support/trainer.ts';

const bank = bankOf('test/fixtures/questions');

async function practise(topic: string) {
  const machine = computer(bank);
  const trainer = machine.launch();
  return { ...machine, trainer, attempt: await trainer.start({ mode: 'practice', topic, seed: 0 }) };
}

test('a learner checks, takes help, solves a task and finds it in the history', async () => {
  const { attempt, trainer, pass } = await practise('write-note');
  expect(await type(attempt, 'echo alpha > notes\ncheck')).toContain('There is a file /home/student/notes.');
  expect(await type(attempt, 'hint\nhint\nhint')).toMatch(/1 of 2: Use a redirection.*2 of 2.*no more hints/s);
  expect(await type(attempt, 'solution')).toContain('echo alpha > note');
  pass(42);
  expect(await type(attempt, 'mv notes note && check')).toContain('Score: 2/2');
  await type(attempt, 'finish');

  const [summary] = trainer.history.finished();
  expect(summary).toMatchObject({ mode: 'practice', seconds: 42, score: 2, max: 2, paused: false });
  expect(summary.tasks[0].help).toEqual(['hint', 'hint', 'solution']);
  expect(trainer.history.read(summary.id).tasks[0].journal.entries.map(({ text }) => text)).toContain(
    'echo alpha > notes',
  );
  expect(trainer.history.unfinished()).toEqual([]);
});

test('the transcript has each command with its output, status and edits', async () => {
  const { attempt } = await practise('write-note');
  await type(attempt, 'cat <<EOF\none\nEOF\nls missing\nvi note');
  expect(attempt.state().activity).toMatchObject({ kind: 'edit', request: { path: '/home/student/note' } });
  attempt.finishEdit({ kind: 'saved', content: 'alpha\n' });
  await type(attempt, 'finish');
  expect(finishedRecord(attempt).tasks[0].transcript).toMatchObject([
    { text: 'cat <<EOF\none\nEOF', status: 0, output: [{ stream: 'stdout', text: 'one\n' }] },
    { text: 'ls missing', status: 2, output: [{ stream: 'stderr' }] },
    { text: 'vi note', status: 0 },
    { kind: 'edit', before: '', after: 'alpha\n' },
    { text: 'finish', trainerWord: true },
  ]);
});

test('a trainer word inside a heredoc is only text', async () => {
  const { attempt } = await practise('write-note');
  expect(await type(attempt, 'cat <<EOF\nfinish\nEOF')).toBe('finish');
});

test('reset asks first, and then gives a fresh world', async () => {
  const { attempt } = await practise('write-note');
  await type(attempt, 'rm keep\nreset');
  expect(attempt.state().activity.kind).toBe('confirm');
  expect(await type(attempt, 'n\ncat keep')).toContain('No such file');
  expect(await type(attempt, 'reset\ny\ncat keep')).toContain('kept');
});

test('each task keeps its own world, and only those that were tried are recorded', async () => {
  const { attempt } = await practise('troubleshooting');
  await type(attempt, 'echo alpha > note\nnext');
  expect(await type(attempt, 'cat note')).toContain('No such file');
  expect(await type(attempt, 'goto 9')).toBe('goto takes a number from 1 to 3.');
  await type(attempt, 'prev');
  expect(await type(attempt, 'cat note')).toBe('alpha');
  await type(attempt, 'finish');
  expect(finishedRecord(attempt).tasks.map(({ question }) => question.id)).toEqual(['write-note', 'make-namespace']);
});

test('a concept question is answered by its letters, and the simulator works the answer out', async () => {
  const { attempt } = await practise('which-namespaces');
  expect(attempt.state().tasks[0].choice).toMatchObject({ multiple: true, chosen: [] });
  expect(await type(attempt, 'a\ncheck')).toContain('Score: 0/1');
  expect(await type(attempt, 'C, a\ncheck')).toContain('Score: 1/1');
});

test('Ctrl-C cancels a line or a command, and never the attempt', async () => {
  const { attempt } = await practise('write-note');
  await type(attempt, 'echo "open');
  attempt.interrupt('more');
  await attempt.idle();
  attempt.submit('sleep infinity\necho dropped');
  await new Promise((resolve) => setImmediate(resolve));
  attempt.interrupt();
  await attempt.idle();
  expect(await type(attempt, 'echo $?')).toBe('130');
  expect(screenOf(attempt)).not.toContain('dropped');
});

test('a set-up that fails is our fault: it is said, and the task is left out of the score', async () => {
  const entries = bank.questions.map((summary) => {
    const source = bank.source(summary.id);
    return { summary, json: JSON.stringify(summary.id === 'write-note' ? { ...source, setup: 'cat nope' } : source) };
  });
  const trainer = computer(createBank({ curriculum, entries })).launch();
  const attempt = await trainer.start({ mode: 'practice', topic: 'reports' });
  expect(screenOf(attempt)).toMatch(/fault of the trainer.*cat nope.*left out/s);
  await type(attempt, 'ls\nnext\nkubectl create ns shop\nfinish');
  expect(finishedRecord(attempt).ending).toMatchObject({ score: 3, max: 3 });
});

test('the sandbox grades nothing and stores nothing', async () => {
  const trainer = computer(bank).launch();
  const attempt = await trainer.start({ mode: 'sandbox' });
  expect(await type(attempt, 'check')).toContain('There is no `check` in the sandbox');
  await type(attempt, 'exit');
  expect(attempt.state().activity.kind).toBe('left');
  expect(trainer.history.unfinished()).toEqual([]);
});

test('an unknown topic is refused, with what was probably meant', async () => {
  await expect(practise('reprots')).rejects.toThrow('did you mean reports?');
});
