import { expect, it } from 'vitest';
import { ctrl, KEYS, paste } from '../support/screen.ts';
import { isInstalled, newHome, runTrainer } from './pseudo-terminal.ts';

const hasVim = isInstalled('vim');

const MANIFEST = `cat > pod.yaml <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: staging-pod
spec:
  containers:
  - name: web
    image: nginx:1.27
EOF
`;

it('a learner types, pastes, edits, is killed, resumes, finishes and reviews', async () => {
  const home = newHome();
  const first = runTrainer(
    ['practice', 'taint-and-tolerate', '--seed', '0'],
    home,
    hasVim ? {} : { CKA_TRAINER_EDITOR: 'builtin' },
  );
  await first.see(/Taint[\s\S]*student@controlplane:~\$/);
  first.enter('k taint node worker-2 env=staging:NoSchedule');
  await first.see('node/worker-2 tainted');
  first.enter(paste(MANIFEST));
  await first.see(/> EOF\nstudent@controlplane:~\$\n/);

  first.enter('vim pod.yaml');
  const toleration = 'tolerations: [{key: env, value: staging}]';
  if (hasVim) {
    await first.see('"pod.yaml" 8L');
    first.type(':set paste\r', `Go  ${toleration}\x1b`, ':wq\r');
  } else {
    await first.see('built-in editor');
    first.type(KEYS.down.repeat(8), '  ', toleration, ctrl('s'));
  }
  await first.see(/vim pod.yaml\nstudent@controlplane:~\$\n/);
  first.enter('k apply -f pod.y\t');
  await first.see(/pod\/staging-pod created\nstudent@controlplane:~\$/);
  first.kill('SIGKILL');
  await first.exited;

  const second = runTrainer([], home);
  await second.see(/› c Resume/);
  second.type(KEYS.enter);
  await second.see('pod/staging-pod created');
  second.resize(160, 50);
  second.enter('k get po; tail -1 pod.yaml');
  await second.see(/ {40}staging-pod +1\/1 +Running.*\n +tolerations/);
  second.enter('finish');
  await second.see(/Solved ·.*\n.*paused on the way/);

  second.type('h', 'r');
  await second.see(/Practice: .* 100% ✓/);
  second.type(KEYS.enter, KEYS.tab);
  await second.see(/node\/worker-2 tainted[\s\S]*\+ {3}tolerations/);
  second.type('h', 'q');
  expect(await second.exited).toBe(0);
});

it('a drill that runs out of time is graded as it stands', async () => {
  const trainer = runTrainer(['drill', 'taints', '--count', '2', '--minutes', '0.03', '--seed', '1']);
  await trainer.see(/Drill 1\/2.* 0:0\d left|time ran out/);
  await trainer.see(/0 of 2 tasks solved\n.*time ran out/);
});

it('Ctrl-C ends a watch, and Ctrl-D the sandbox', async () => {
  const trainer = runTrainer(['sandbox']);
  await trainer.see('student@controlplane:~$');
  trainer.enter('watch kubectl get nodes');
  await trainer.see(/Every 2.0s[\s\S]*worker-2 +Ready/);
  trainer.type(ctrl('c'));
  await trainer.see(/student@controlplane:~\$\n/);
  trainer.type(ctrl('d'));
  expect(await trainer.exited).toBe(0);
});

it('says that the cluster is starting before it starts it', async () => {
  const trainer = runTrainer([], newHome());
  await trainer.see('Sandbox');
  trainer.type('s');
  await trainer.see('student@');
  expect(trainer.written()).toContain('Starting the cluster…');
});
