import { expect, test } from 'vitest';
import { bankOf, computer, finishedRecord, screenOf, turns, type } from '../../support/trainer.ts';

async function begin() {
  const machine = computer(bankOf('test/fixtures/questions'));
  let trainer = machine.launch();
  const attempt = await trainer.start({ mode: 'practice', topic: 'reports', seed: 0 });
  function killAndResume() {
    trainer.kill();
    trainer = machine.launch();
    return trainer.resume(trainer.history.unfinished()[0].id);
  }
  return { ...machine, attempt, killAndResume };
}

const textOf = (attempt, number) =>
  attempt
    .state()
    .shells.find((shell) => shell.number === number)
    .scrollback.map(({ text }) => text)
    .join('\n');

test('a second shell shares the files and the cluster, and has its own variables', async () => {
  const { attempt } = await begin();
  await type(attempt, 'n=1; echo alpha > note\nterm');
  expect(attempt.state().currentShell).toBe(2);
  expect(await type(attempt, 'cat note; echo "[$n]"')).toBe('alpha\n[]');
  await type(attempt, 'n=2\nexit');
  expect(attempt.state().shells).toMatchObject([{ number: 1 }]);
  await type(attempt, 'term');
  expect(await type(attempt, 'echo "[$n]"\nterm 3')).toContain('[]\nOpen shells: 1 and 2.');
  await type(attempt, 'term 1');
  expect(await type(attempt, 'echo $n')).toBe('1');
});

test('a watch in one shell shows what the other does, and both come back after a kill', async () => {
  const { attempt, killAndResume, faults } = await begin();
  attempt.submit('kubectl get pods -w');
  await turns(3);
  attempt.perform('term');
  await attempt.idle();
  await type(attempt, 'kubectl run web --image=nginx; sleep 2; sleep 3');
  await turns(3);
  expect(textOf(attempt, 1)).toMatch(/web +1\/1 +Running/);
  expect(attempt.state().shells[0]).toMatchObject({ command: 'kubectl get pods -w', activity: { kind: 'busy' } });
  attempt.showShell(1);
  attempt.interrupt();
  await attempt.idle();
  attempt.showShell(2);
  const look = 'kubectl get pod web -o yaml; date';
  const seen = await type(attempt, look);

  const resumed = await killAndResume();
  expect([1, 2].map((number) => textOf(resumed, number))).toEqual([1, 2].map((number) => textOf(attempt, number)));
  expect(await type(resumed, look)).toBe(seen);
  await type(resumed, 'finish');
  const commands = finishedRecord(resumed).tasks[0].transcript.filter(({ trainerWord }) => !trainerWord);
  expect([commands.map(({ shell }) => shell), faults]).toEqual([[undefined, 2, 2, 2], []]);
});

test('an editor stays open while the other shell works', async () => {
  const { attempt } = await begin();
  await type(attempt, 'vi note');
  attempt.perform('term');
  await attempt.idle();
  expect(await type(attempt, 'echo works')).toBe('works');
  attempt.finishEdit({ kind: 'saved', content: 'alpha\n' }, attempt.state().shells[0].activity.request);
  expect(await type(attempt, 'cat note')).toBe('alpha');
});

test('each task has its own shells', async () => {
  const { attempt } = await begin();
  await type(attempt, 'term\nnext');
  expect(attempt.state().shells).toHaveLength(1);
  await type(attempt, 'prev');
  expect(attempt.state().shells).toHaveLength(2);
});

test('notes and done marks outlast a kill, and neither they nor `clear` begin a task', async () => {
  const { attempt, killAndResume } = await begin();
  await type(attempt, "notes 2: don't forget (ns)\nclear\ndone\nnotes 13 | later");
  expect(attempt.state().notes).toEqual({ text: "2: don't forget (ns)\n13 | later\n", isOpen: true });
  const { notes, tasks } = (await killAndResume()).state();
  expect(notes.text).toBe(attempt.state().notes.text);
  expect(tasks[0]).toMatchObject({ done: true, touched: false });
});

test('`done` still ends a loop', async () => {
  const { attempt } = await begin();
  expect(await type(attempt, 'for n in 1 2\ndo echo $n\ndone')).toBe('1\n2');
  expect(screenOf(attempt)).not.toContain('marked');
});

test('a page can be kept open beside the shell', async () => {
  const { attempt } = await begin();
  await type(attempt, 'docs pod');
  attempt.pinPage();
  await attempt.idle();
  expect(attempt.state()).toMatchObject({
    reading: expect.stringContaining('kind: Pod'),
    activity: { kind: 'prompt' },
  });
  await type(attempt, 'pin service');
  expect(attempt.state().reading).toContain('kind: Service');
  await type(attempt, 'pin');
  expect(attempt.state().reading).toBeUndefined();
});
