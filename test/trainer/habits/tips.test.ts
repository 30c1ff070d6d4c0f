import { expect, test } from 'vitest';
import { HABITS } from '../../../src/trainer/habits/rules/index.ts';
import { costliestHabits, habitTrends } from '../../../src/trainer/habits/tally.ts';
import { tipsFor, tipsForTask } from '../../../src/trainer/habits/tips.ts';
import { typeScript } from '../../../src/trainer/stage/typed-script.ts';
import { createWorld } from '../../../src/world/world.ts';
import { START_TIME } from '../../support/world.ts';
import { command, SOLVED, task } from '../../ui/support/records.ts';

async function tipsOn(script: string) {
  const world = await createWorld({ seed: 0, startTime: START_TIME, addons: [] });
  await typeScript(world, 'k create ns shop; k -n shop create deploy web --image=nginx; k run a --image=nginx', {});
  return tipsFor((await typeScript(world, script, {})).commands, SOLVED);
}

const times = (count: number, line: string) =>
  Array.from({ length: count }, (_, n) => line.replaceAll('N', n)).join('\n');
const podWith = (spec) =>
  `k apply -f - <<EOF\napiVersion: v1\nkind: Pod\nmetadata: {name: b, namespace: shop}\nspec: ${spec}\nEOF`;
const DEEP_PATCH = `'{"spec":{"template":{"spec":{"nodeSelector":{"a":"b"}}}}}'`;

const SLOW = [
  ['hand-written-yaml', podWith('{containers: [{name: b, image: redis}]}'), 'k -n shop run b --image=redis --dry-run'],
  ['repeated-namespace', times(5, 'k get pods -n shop -l a=N'), 'set-context --current --namespace shop'],
  ['kubectl-in-full', 'kubectl get po; kubectl get no\nkubectl get ns', '`k get po`'],
  ['long-kind-names', 'k get persistentvolumeclaims -A\nk get storageclasses', '`k get pvc -A`'],
  [
    'delete-and-recreate',
    'k -n shop delete deploy web\nk -n shop create deploy web --image=httpd\nk get po -A',
    "k -n shop set image deployment/web '*=httpd'",
  ],
  ['waiting-on-delete', 'k delete pod a', '`k delete pod a --now`'],
  ['polling', 'k get po\nsleep 5\nk get po\nk get po\nk get no', '`k get po -w`'],
  ['unverified-change', 'k label pod a x=1\nk -n shop scale deploy web --replicas=2', 'describe deployment.apps/web'],
  ['wrong-host', 'ssh worker-1\nk get nodes\nexit', '`k get nodes` ran at `student@worker-1:~$`'],
  ['wrong-namespace', 'k get deploy web\nk get deploy web -n shop', '`k get deploy web -n shop`'],
  ['nested-patch', `k -n shop patch deploy/web -p ${DEEP_PATCH}`, '`k -n shop edit deploy web`'],
  [
    'export-and-apply',
    'k -n shop get deploy web -o yaml > w.yaml\nsed -i s/nginx$/httpd/ w.yaml\nk apply -f w.yaml',
    '`k -n shop edit deploy web`',
  ],
  [
    'one-at-a-time',
    'k label node worker-1 a=b\nk label node worker-2 a=b\nk label node controlplane a=b\nk get no',
    '`k label node worker-1 worker-2 controlplane a=b`',
  ],
  ['repeated-sudo', times(6, 'sudo touch /root/N'), '`sudo -i`'],
  ['ssh-for-each-command', times(3, 'ssh worker-1 echo N'), '`ssh worker-1`'],
  ['reading-everything', 'k get po -A -o yaml\nk describe nodes', '`k get po -A -o yaml | grep'],
  ['guessing-flags', 'k create role r --verbs=get\nk create role r --can=get', '`k create role -h'],
  [
    'guessing-fields',
    'k run b --image=a --dry-run=client -o yaml | sed s/resources/volumes/ > p\nk create -f p\nk apply -f p\nk get po',
    '`k explain pod.spec.containers`',
  ],
];

test.each(SLOW)('the habit %s gets just its tip, with the command for this case', async (habit, script, instead) => {
  const tips = await tipsOn(script);
  expect(tips).toMatchObject([{ habit, instead: expect.stringContaining(instead) }]);
});

test('an efficient answer gets none', async () => {
  const script = `k taint node worker-1 a=b:NoSchedule
k -n shop run b --image=nginx --dry-run=client -o yaml > b.yaml
k apply -f b.yaml
k delete pod a --now
k -n shop get pods -o wide`;
  expect(await tipsOn(script)).toEqual([]);
});

test('a tip has the time that the transcript shows for it', () => {
  const edited = { output: [{ stream: 'stdout', text: 'deployment.apps/web edited\n' }], seconds: 40 };
  const transcript = [
    command(10, 'k get deploy'),
    command(20, 'k edit deploy web', edited),
    { kind: 'edit', at: 60, path: '/tmp/a', before: '  replicas: 1\n', after: '  replicas: 3\n' },
  ];
  expect(tipsForTask(task({ transcript, seconds: 500 }), SOLVED)).toMatchObject([
    { habit: 'over-budget', seconds: 320 },
    { habit: 'editor-for-one-value', seconds: 50, instead: '`k scale deploy web --replicas=3` needs no editor.' },
  ]);
  expect(HABITS).toHaveLength(SLOW.length + 2);
});

test('the costliest habits of an attempt are summed over its tasks', () => {
  const tip = (habit, seconds) => ({ habit, title: habit, instead: `${seconds}`, seconds });
  const tasks = [{ tips: [tip('a', 50), tip('b', 30), tip('c', 5)] }, { tips: [tip('b', 40), tip('d', 9)] }, {}];
  expect(costliestHabits(tasks)).toMatchObject([
    { habit: 'b', seconds: 70, tasks: 2, instead: '40' },
    { habit: 'a' },
    { habit: 'd' },
  ]);
});

test('a habit that shows less often than it did is fading', () => {
  const tasks = (...found) =>
    found.map((ids) => ({ tried: true, habits: ids.map((habit) => ({ habit, title: habit })) }));
  const attempts = [{ tasks: tasks(['b'], ['b'], ['a', 'b'], []) }, { tasks: tasks(['a'], ['a'], ['a', 'b'], ['a']) }];
  expect(habitTrends(attempts)).toMatchObject([
    { habit: 'b', recent: 75, earlier: 25, trend: 'growing' },
    { habit: 'a', recent: 25, earlier: 100, trend: 'fading' },
  ]);
});
