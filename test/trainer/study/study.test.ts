import { expect, test } from 'vitest';
import { takeOverPoints } from '../../../src/trainer/attempt/rewind.ts';
import { bankOf, computer, finishedRecord, screenOf, type } from '../../support/trainer.ts';

const POLICY = `kubectl apply -f - <<EOF
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: only-api}
spec:
  podSelector: {matchLabels: {app: db}}
  ingress:
  - from:
    - namespaceSelector: {matchLabels: {team: red}}
    DASH podSelector: {matchLabels: {app: api}}
EOF`;

async function studied(id: string, lines: string, ownBank = bankOf()) {
  const trainer = computer(ownBank).launch();
  const attempt = await trainer.start({ mode: 'practice', topic: id, seed: 0 });
  await type(attempt, `${lines}\nfinish`);
  const record = trainer.history.read(finishedRecord(attempt).id);
  const study = await trainer.study(record, record.tasks[0]);
  const marks = [...study.turningPoints].flatMap(([{ text }, points]) => points.map((point) => ({ text, ...point })));
  return { ...study, marks };
}

test('the transcript is marked where each check began to hold, or broke', async () => {
  const lines = 'ls\necho alpha > note\nrm keep\nreset\ny\necho alpha >note\necho beta > note';
  const { marks } = await studied('write-note', lines, bankOf('test/fixtures/questions'));
  expect(marks).toEqual([
    { text: 'echo alpha > note', kind: 'held', check: 'The note is right' },
    { text: 'rm keep', kind: 'broke', check: 'The other file is kept' },
    { text: 'echo alpha >note', kind: 'held', check: 'The note is right' },
    { text: 'echo beta > note', kind: 'broke', check: 'The note is right' },
  ]);
});

test('a telling line that the learner went past is pointed out, and the walkthrough is run', async () => {
  const { marks, walkthrough } = await studied(
    'worker-not-ready',
    'ssh worker-1 systemctl status kubelet\nk get nodes',
  );
  expect(marks).toMatchObject([{ kind: 'overlooked', line: expect.stringContaining('disabled') }]);
  expect(walkthrough.at(-1).tellingLine).toContain('condition met');
});

test('one wrong dash in a policy is marked', async () => {
  const fixtures = bankOf('test/fixtures/questions');
  const source = {
    ...fixtures.source('write-note'),
    task: 'Create the NetworkPolicy `only-api`.',
    solution: POLICY.replace('DASH', ' '),
    checks: [
      { title: 'No others', points: 1, blocked: { from: 'app=web in team=red', to: 'app=db in default', port: 80 } },
    ],
    wrong: [],
  };
  const { nearFits } = await studied('write-note', POLICY.replace('DASH', '-'), { ...fixtures, source: () => source });
  const changes = nearFits.map(({ object, lines }) => [object, ...lines.filter((line) => /^[+-]/.test(line))]);
  expect(changes).toEqual([['NetworkPolicy only-api', '-    - podSelector:', '+      podSelector:']]);
});

const LOOK = 'kubectl get pods,cm -o yaml; cat ~/note; date';

test.each(['practice', 'drill'])(
  'taking over at each command of a %s gives the state that it had there',
  async (mode) => {
    const { launch, pass, faults } = computer(bankOf('test/fixtures/questions'));
    const trainer = launch();
    const attempt = await trainer.start({ mode, questions: [{ id: 'write-note' }], seed: 0 });
    const steps = [
      'n=1; echo $n > note',
      'kubectl run web --image=nginx',
      'reset\ny\ntrue',
      'cd /tmp; kubectl create cm c$RANDOM',
    ];
    for (const step of steps) {
      pass(7);
      await type(attempt, `${step}\n${LOOK}; pwd; echo $n`);
    }
    await type(attempt, 'finish\ny');
    const record = trainer.history.read(finishedRecord(attempt).id);
    const [task] = record.tasks;
    const points = takeOverPoints(record, task);
    expect(points).toHaveLength(2 * steps.length);
    for (const command of points) {
      const taken = await trainer.start({ mode: 'takeOver', record, task, command });
      const printed = command.output.map(({ text }) => text).join('');
      expect(await type(taken, command.text)).toBe(printed.replace(/\n$/, ''));
      expect(screenOf(taken)).not.toContain('changed');
    }
    expect([
      faults,
      takeOverPoints(record, { ...task, journal: undefined, transcript: task.transcript.slice(-3) }),
    ]).toEqual([[], []]);
  },
);

test("taking over from an exam keeps a refused `ssh` refused, and gives a shell that has the practice's rules", async () => {
  const trainer = computer(bankOf()).launch();
  const exam = await trainer.start({ mode: 'exam', seed: 0 });
  await type(exam, `ssh ${exam.state().tasks[0].host}\ntouch /tmp/a\nssh localhost touch /tmp/b\nls`);
  exam.leave();
  const record = trainer.history.read(trainer.history.unfinished()[0].id);
  const [task] = record.tasks;
  const taken = await trainer.start({ mode: 'takeOver', record, task, command: takeOverPoints(record, task).at(-1) });
  expect(await type(taken, 'ssh localhost ls /tmp/a /tmp/b 2>/dev/null')).toBe('/tmp/a');
  expect(screenOf(taken)).not.toContain('changed');
});

test('undo takes back one change after another, and that outlasts a kill', async () => {
  const { launch } = computer(bankOf('test/fixtures/questions'));
  const trainer = launch();
  const attempt = await trainer.start({ mode: 'practice', topic: 'write-note', seed: 0 });
  await type(attempt, 'echo alpha > note\nkubectl create ns shop\nrm keep\nls\nkubectl get ns');
  expect(await type(attempt, 'undo')).toBe('All is as it was before: rm keep');
  await type(attempt, 'undo');
  trainer.kill();
  const resumed = await launch().resume(trainer.history.unfinished()[0].id);
  expect(await type(resumed, 'cat keep note; kubectl get ns -o name | grep -c shop')).toBe('kept\nalpha\n0');
  expect(await type(resumed, 'undo\nundo')).toContain('There is no change to take back.');
});

test('a walkthrough is stepped through at the prompt, with its edit as a diff', async () => {
  const attempt = await computer(bankOf()).launch().start({ mode: 'practice', topic: 'taint-and-tolerate', seed: 0 });
  await type(attempt, 'kubectl create ns mine');
  expect(await type(attempt, 'walkthrough\ny')).toMatch(/Step 1 of \d+: look\..*The line that tells: /s);
  while (!screenOf(attempt).includes('That was the last step')) await type(attempt, '');
  expect(screenOf(attempt)).toContain('+  tolerations:');
  await type(attempt, 'finish');
  const [{ result, help }] = finishedRecord(attempt).tasks;
  expect([result.score, help[0].kind]).toEqual([result.max, 'walkthrough']);
});
