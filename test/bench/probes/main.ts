// What is measured from inside. Each probe gets a process and a data folder of its own, and prints its result as JSON.
import { join } from 'node:path';
import { MINUTE } from '../../../src/base/clock.ts';
import { questionAt } from '../../../src/trainer/bank/question.ts';
import { storeAttempts } from '../stored-attempts.ts';
import { median, medianOf, timeOf } from '../timing.ts';
import { timeTypicalCommand } from '../typical-commands.ts';
import { bank, enter, headlessTrainer, run, sampleOfTasks } from './headless.ts';

const [name, home] = process.argv.slice(2);
const trainer = headlessTrainer(home);

const SAMPLE = sampleOfTasks(25);
const LOOKS = ['kubectl get pods -A', 'kubectl get nodes -o wide', 'kubectl describe nodes', 'kubectl get events -A'];
const LOGGING_POD = `kubectl apply -f - <<'END'
apiVersion: v1
kind: Pod
metadata: {name: logger}
spec:
  volumes: [{name: logs, emptyDir: {}}]
  containers:
  - name: app
    image: busybox
    command: [sh, -c, 'while true; do date >> /logs/app.log; sleep 1; done']
    volumeMounts: [{name: logs, mountPath: /logs}]
  - name: sidecar
    image: busybox
    command: [sh, -c, 'tail -F /logs/app.log']
    volumeMounts: [{name: logs, mountPath: /logs}]
END`;

/** Unlike the sandbox, it is saved after each command. */
const practise = () => trainer.start({ mode: 'practice', questions: [{ id: 'remove-one-taint' }], seed: 1 });

/** How many times longer `measure` takes for ten times the size, once the code is warm. */
async function growthOf(size: number, measure: (size: number) => Promise<number>): Promise<number> {
  await measure(size);
  const small = await medianOf(3, () => measure(size));
  return (await measure(10 * size)) / small;
}

async function timeQuestions(): Promise<{ open: number; reset: number }> {
  const [opens, resets]: number[][] = [[], []];
  for (const { id } of SAMPLE) {
    const opening = trainer.start({ mode: 'practice', questions: [{ id }] });
    opens.push(await timeOf(() => opening));
    const attempt = await opening;
    resets.push(await timeOf(() => enter(attempt, 'reset\ny')));
    attempt.leave();
  }
  return { open: median(opens), reset: median(resets) };
}

const PROBES = {
  async command() {
    const attempt = await practise();
    return timeTypicalCommand((command) => run(attempt, command));
  },

  question: timeQuestions,

  async sidecar() {
    const attempt = await practise();
    await run(attempt, LOGGING_POD);
    const time = await timeOf(() => run(attempt, 'sleep 3600'));
    await run(attempt, 'test $(kubectl logs logger -c sidecar | wc -l) -gt 3000 || echo too few lines >&2');
    return time;
  },

  pods: () =>
    growthOf(200, async (pods) => {
      const attempt = await trainer.start({ mode: 'sandbox' });
      return timeOf(() => run(attempt, `kubectl create deploy web --image=nginx --replicas=${pods}; kubectl get pods`));
    }),

  commands: () =>
    growthOf(200, async (commands) => {
      const attempt = await practise();
      return timeOf(async () => {
        for (let index = 0; index < commands; index++) await run(attempt, LOOKS[index % 2]);
      });
    }),

  attempts() {
    let folders = 0;
    return growthOf(200, (attempts) => {
      const { history } = headlessTrainer(storeAttempts(join(home, String(folders++)), attempts));
      return timeOf(() => history.finished());
    });
  },

  /** Leaves an exam unfinished, with every task solved in six minutes of looking around. */
  async exam() {
    const attempt = await trainer.start({ mode: 'exam', seed: 1 });
    const drawn = trainer.history.read(trainer.history.unfinished()[0].id).tasks;
    for (const [index, { question, seed, examHost }] of drawn.entries()) {
      const { solution } = questionAt(bank, question.id, seed);
      await enter(attempt, `goto ${index + 1}\nssh ${examHost}`);
      for (const lines of [...LOOKS, ...LOOKS, solution.replace(/^exit$/gm, ''), ...LOOKS]) {
        trainer.skip((6 * MINUTE) / (3 * LOOKS.length + 1));
        attempt.tick();
        await enter(attempt, lines);
      }
      while (!attempt.state().activity.prompt?.includes('@base')) await enter(attempt, 'exit');
    }
    attempt.leave();
    return drawn.map(({ examHost }) => examHost);
  },
};

export type Probes = typeof PROBES;

// The trainer's own waits do not keep a process alive, as a terminal would.
const keepAlive = setInterval(() => {}, MINUTE);
console.log(JSON.stringify(await PROBES[name as keyof Probes]()));
clearInterval(keepAlive);
