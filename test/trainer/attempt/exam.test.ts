import { expect, test } from 'vitest';
import { createBank } from '../../../src/trainer/bank/create-bank.ts';
import { solveFromBase } from '../../support/exam.ts';
import { bankOf, computer, curriculum, finishedRecord, screenOf, type } from '../../support/trainer.ts';

const small = bankOf('test/fixtures/questions');

const bank = bankOf();

/** The same small task on every topic, for tests of the exam's own rules. */
const uniform = createBank({
  curriculum,
  entries: curriculum.topics.map(({ id, competency, domain }, index) => ({
    summary: { ...small.questions[0], id: `on-${id}`, topic: id, competency, domain, minutes: 6 + (index % 2) },
    json: JSON.stringify(small.source('write-note')),
  })),
});

test('a bank that is too small says so', async () => {
  const start = computer(small).launch().start({ mode: 'exam' });
  await expect(start).rejects.toThrow('too small for a full exam: Troubleshooting has 1 topic, and needs 5');
});

test('a whole exam gets 100% with the solutions, and 0% with no input', { timeout: 180_000 }, async () => {
  const trainer = computer(bank).launch();
  const idle = await trainer.start({ mode: 'exam', seed: 1 });
  await type(idle, 'finish\ny');
  const { ending, tasks: sat } = finishedRecord(idle);
  expect([ending.score, sat.flatMap(({ result }) => result.fault ?? [])]).toEqual([0, []]);

  const attempt = await trainer.start({ mode: 'exam', seed: 1 });
  for (const task of sat) {
    await solveFromBase(attempt, task);
    await type(attempt, 'next');
  }
  await type(attempt, 'finish\ny');
  expect(finishedRecord(attempt).ending).toMatchObject({ score: ending.max, max: ending.max });
});

test('an exam starts on the jump host, warns, and ends after two hours', async () => {
  const { launch, pass } = computer(uniform);
  const attempt = await launch().start({ mode: 'exam', seed: 0 });
  const [{ host, text, question }] = attempt.state().tasks;
  expect(host).toMatch(/^cka\d{4}$/);
  expect([text.includes(`\`ssh ${host}\``), question.title]).toEqual([true, 'Task 1']);
  expect(await type(attempt, 'kubectl get nodes')).toContain('command not found');
  await type(attempt, `ssh ${host}\necho alpha > note`);
  expect(await type(attempt, 'hint')).toContain('There is no `hint` in an exam');
  const warnings = [90, 15, 10, 5].map((minutes) => {
    pass(minutes * 60);
    attempt.tick();
    return attempt.state().warning;
  });
  expect(warnings).toEqual(['30 minutes left.', '15 minutes left.', '5 minutes left.', undefined]);
  await attempt.idle();
  expect(finishedRecord(attempt).ending).toMatchObject({ reason: 'time', score: 2, max: 34 });
});

async function uniformExam() {
  const { launch } = computer(uniform);
  const trainer = launch();
  const attempt = await trainer.start({ mode: 'exam', seed: 0 });
  function killAndResume() {
    trainer.kill();
    return launch().resume(trainer.history.unfinished()[0].id);
  }
  return { attempt, hosts: attempt.state().tasks.map(({ host }) => host), killAndResume };
}

const promptOf = (attempt) => attempt.state().activity.prompt;

test("all of a task's machines are reached from base, and none from another", async () => {
  const { attempt, hosts } = await uniformExam();
  expect(new Set(hosts).size).toBe(17);
  expect(attempt.state().tasks[0].text).toContain(`\`${hosts[0]}-worker-1\``);
  expect(await type(attempt, 'ssh controlplane')).toContain('Could not resolve hostname controlplane');
  await type(attempt, `echo kept > mine\nssh ${hosts[0]}\nsudo -i`);
  expect(promptOf(attempt)).toBe(`root@${hosts[0]}:~# `);
  expect(await type(attempt, `ssh ${hosts[0]}-worker-1`)).toContain('nested ssh is not supported');
  expect(await type(attempt, 'exit\nexit')).toContain(`Connection to ${hosts[0]} closed.`);
  expect(await type(attempt, `ssh root@${hosts[0]}-worker-1 'hostname; whoami'`)).toMatch(/^worker-1\nroot\n/);
  expect(await type(attempt, `ssh ${hosts[0]} k get nodes`)).toContain('k: command not found');
  expect(await type(attempt, 'next\ncat mine')).toBe('kept');
});

test('work on the wrong host earns nothing, and the review says so', async () => {
  const { attempt, hosts, killAndResume } = await uniformExam();
  await type(attempt, `ssh ${hosts[0]}\ncd /tmp\nnext`);
  const resumed = await killAndResume();
  expect([promptOf(resumed), screenOf(resumed)]).toEqual([`student@${hosts[0]}:/tmp$ `, screenOf(attempt)]);
  await type(resumed, 'echo beta > ~/note\nexit\nfinish\ny');
  const [first, second, third] = finishedRecord(resumed).tasks;
  expect(second.result.score).toBe(0);
  expect(second.wrongHost).toContain(`1 command ran on ${hosts[0]}, which belongs to task 1`);
  expect([first.wrongHost, third.wrongHost]).toEqual([
    expect.stringContaining('While task 2 was on screen'),
    undefined,
  ]);
});

test('`exit` on base asks before it leaves, and `reset` leads back to base', async () => {
  const { attempt, hosts } = await uniformExam();
  await type(attempt, `ssh ${hosts[0]}\ntouch old\nreset\ny`);
  expect(promptOf(attempt)).toBe('student@base:~$ ');
  expect(await type(attempt, `ssh ${hosts[0]}\nls`)).toBe('keep');
  await type(attempt, 'exit\nexit');
  expect(attempt.state().activity).toMatchObject({ kind: 'confirm' });
  await type(attempt, 'n\nexit\ny');
  expect(attempt.state().activity.kind).toBe('left');
});

test("a task's cluster runs from the first ssh, for as long as the task is on screen", async () => {
  const { launch, pass } = computer(uniform);
  const trainer = launch();
  const attempt = await trainer.start({ mode: 'exam', seed: 0 });
  const [{ host }] = attempt.state().tasks;
  const clockOfTask = async () => Number.parseInt(await type(attempt, `ssh ${host} date +%s`), 10);
  await type(attempt, 'next\nprev');
  const { tasks } = trainer.history.read(trainer.history.unfinished()[0].id);
  expect(tasks.filter(({ journal }) => journal)).toEqual([]);

  const start = await clockOfTask();
  pass(100);
  expect((await clockOfTask()) - start).toBe(100);
  await type(attempt, 'next');
  pass(100);
  expect((await clockOfTask()) - start).toBe(100);
});

test('a resumed exam is back on base before its tasks are, and ssh waits for the one that it needs', async () => {
  const { attempt, hosts, killAndResume } = await uniformExam();
  await type(attempt, `ssh ${hosts[0]}\necho kept > mine\nexit`);
  const resumed = await killAndResume();
  expect(promptOf(resumed)).toBe('student@base:~$ ');
  expect(await type(resumed, `ssh ${hosts[0]}\ncat mine`)).toBe('kept');
});

test('ssh to a task whose set-up fails says so, whichever task is on screen', async () => {
  const { launch } = computer(uniform);
  const trainer = launch();
  const attempt = await trainer.start({ mode: 'exam', seed: 0 });
  const { host, question } = attempt.state().tasks[1];
  attempt.leave();
  const source = (id) => (id === question.id ? { ...uniform.source(id), setup: 'false' } : uniform.source(id));
  const resumed = await launch({ ...uniform, source }).resume(trainer.history.unfinished()[0].id);
  expect(await type(resumed, `ssh ${host}`)).toContain('This task is left out of the score.');
});

test('docs and pin work on base, before any task has been entered', async () => {
  const { attempt } = await uniformExam();
  expect(await type(attempt, 'docs pod --yaml')).toContain('kind: Pod');
  expect(await type(attempt, 'pin pod')).toBe('');
  expect(attempt.state().reading).toContain('# Pod');
});
