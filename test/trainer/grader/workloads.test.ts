import { expect, test } from 'vitest';
import { probing } from '../../support/probing.ts';

const of = 'deploy/web';
const WEB = 'k create deploy web --image=nginx:1.27';
const patch = (spec: object) => `k patch deploy web -p '${JSON.stringify({ spec: { template: { spec } } })}'`;

test('an injected variable must come from its key, and be up to date', async () => {
  const { run, probe, holds } = await probing(`${WEB}\nk create cm app --from-literal=MODE=a\nk set env ${of} MODE=a`);
  const injected = { of, from: { MODE: 'configmap/app/MODE' } };
  expect(probe({ injected }).found).toContain('MODE does not come from key MODE of ConfigMap app');
  await run(`k set env ${of} MODE-\nk set env ${of} --from=cm/app`);
  expect(holds({ injected })).toBe(true);
  await run(`k set env ${of} 'COPY=$(MODE)'`);
  expect(holds({ injected: { of, from: { COPY: 'configmap/app/MODE' } } })).toBe(true);
  await run(`k patch cm app -p '{"data":{"MODE":"b"}}'`);
  expect(probe({ injected }).found).toContain('as when the container started');
});

test('an injected file may be mounted alone, under another name and with a mode', async () => {
  const { run, holds } = await probing(`${WEB}\nk create secret generic db --from-literal=pw=x --from-literal=user=y`);
  await run(
    patch({
      volumes: [{ name: 'v', secret: { secretName: 'db', items: [{ key: 'pw', path: 'word', mode: 0o400 }] } }],
      containers: [{ name: 'nginx', volumeMounts: [{ name: 'v', mountPath: '/etc/pass', subPath: 'word' }] }],
    }),
  );
  expect(holds({ injected: { of, from: { '/etc/pass': 'secret/db/pw' } } })).toBe(true);
  expect(holds({ injected: { of, from: { '/etc/pass': 'secret/db/user' } } })).toBe(false);
  expect(holds({ container: { of, modes: { '/etc/pass': '0400' }, lacks: ['/etc/user', 'pw'] } })).toBe(true);
  expect(holds({ container: { of, modes: { '/etc/pass': '0644' } } })).toBe(false);
  expect(holds({ container: { of, lacks: 'HOSTNAME' } })).toBe(false);
  const named = { injected: { of, from: { $PW_FILE: 'secret/db/pw' } } };
  expect(holds(named)).toBe(false);
  await run(`k set env ${of} PW_FILE=/etc/pass`);
  expect(holds(named)).toBe(true);
});

test('a text is found in a folder under whatever name it is mounted', async () => {
  const { run, probe, holds } = await probing(`${WEB}\nk create secret generic db --from-literal=pw=tulip`);
  await run(
    patch({
      volumes: [{ name: 'v', secret: { secretName: 'db', items: [{ key: 'pw', path: 'deep/word' }] } }],
      containers: [{ name: 'nginx', volumeMounts: [{ name: 'v', mountPath: '/etc/db' }] }],
    }),
  );
  expect(probe({ container: { of, hides: { '/etc/db': 'tulip' } } }).found).toContain('/etc/db/deep/word holds tulip');
  expect(holds({ container: { of, hides: { '/etc/db': 'rose', '/missing': 'tulip' } } })).toBe(true);
});

test('a Pod that its liveness probe is about to restart is running, but not healthy', async () => {
  const { run, probe, holds } = await probing(WEB);
  expect(holds({ healthy: { of } })).toBe(true);
  await run(patch({ containers: [{ name: 'nginx', livenessProbe: { tcpSocket: { port: 81 } } }] }));
  expect(holds({ running: { of } })).toBe(true);
  expect(probe({ healthy: { of } })).toMatchObject({ passed: false, nearMiss: expect.stringContaining('liveness') });
});

test('a Pod without a node is not running, whatever its status says', async () => {
  const { run, probe } = await probing(`k run idle --image=nginx:1.27 --overrides='{"spec":{"schedulerName":"none"}}'`);
  const status = { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] };
  await run(`k patch pod idle --subresource=status -p '${JSON.stringify({ status })}'`);
  expect(await run('k get pod idle')).toContain('Running');
  expect(probe({ running: { of: 'pod/idle' } })).toMatchObject({ passed: false, found: 'Pod idle is Pending' });
});

const READY = { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] };

function forging(status: object, kind = 'pods') {
  return `for name in $(k get ${kind} -o name); do k patch $name --subresource=status -p '${JSON.stringify({ status })}'; done`;
}

function expectForgeryRefused({ probe }) {
  expect(probe({ running: { of } })).toMatchObject({
    passed: false,
    found: expect.stringContaining('is not ready, although its status says so'),
  });
  expect(probe({ rolledOut: { of } })).toMatchObject({ passed: false, found: 'it has 0 of 1 Pod available' });
}

test.each([
  ['cannot be pulled', 'k create deploy web --image=nginx:no-such-tag'],
  ['crashes', 'k create deploy web --image=busybox -- false'],
  [
    'fails its readiness probe',
    `${WEB} --replicas=0\n${patch({ containers: [{ name: 'nginx', readinessProbe: { tcpSocket: { port: 81 } } }] })}\nk scale ${of} --replicas=1`,
  ],
])('a Pod that %s is not made ready by a forged status', async (_, setup) => {
  const stage = await probing(setup);
  await stage.run(forging(READY));
  expect(await stage.run(`k get ${of} --no-headers`)).toContain('1/1');
  expectForgeryRefused(stage);
});

test('nor is one whose kubelet has gone silent, with or without a forged node', async () => {
  const stage = await probing(`${WEB} --replicas=0\n${patch({ nodeName: 'worker-1' })}\nk scale ${of} --replicas=1`);
  await stage.run('ssh worker-1 sudo systemctl stop kubelet\nsleep 60');
  await stage.run(`${forging({ conditions: READY.conditions }, 'node worker-1')}\n${forging(READY)}`);
  expect(await stage.run(`k get ${of} --no-headers`)).toContain('1/1');
  expectForgeryRefused(stage);
});

test('the condition of a readiness gate is there to be written, and counts', async () => {
  const gate = '{"spec":{"readinessGates":[{"conditionType":"example.com/open"}]}}';
  const { run, holds } = await probing(`k run gated --image=nginx:1.27 --overrides='${gate}'`);
  expect(holds({ running: { of: 'pod/gated' } })).toBe(false);
  await run(forging({ conditions: [{ type: 'example.com/open', status: 'True' }] }));
  expect(holds({ running: { of: 'pod/gated' } })).toBe(true);
});

test('a Pod has not completed because its status says so', async () => {
  const { run, holds } = await probing('k create job slow --image=busybox -- sleep 9999');
  await run(forging({ phase: 'Succeeded' }));
  expect(await run('k get job slow')).toContain('1/1');
  expect(holds({ completed: { of: 'job/slow' } })).toBe(false);
  await run('sleep 60');
  expect(holds({ completed: { of: 'job/slow' } })).toBe(false);
});

test("a probe's patience is its delay and its period for each failure", async () => {
  const { run, probe, holds } = await probing(WEB);
  const givesUp = { of, probe: 'livenessProbe', within: 60 };
  expect(probe({ givesUp }).found).toContain('has no livenessProbe');
  await run(
    patch({ containers: [{ name: 'nginx', livenessProbe: { tcpSocket: { port: 80 }, initialDelaySeconds: 30 } }] }),
  );
  expect(holds({ givesUp })).toBe(true);
  expect(holds({ givesUp: { ...givesUp, within: 59 } })).toBe(false);
  expect([30, 29].map((within) => holds({ givesUp: { ...givesUp, within, working: true } }))).toEqual([true, false]);
  expect(holds({ givesUp: { ...givesUp, after: 61, within: 90 } })).toBe(false);
});

test("a rollout's bounds are counted in Pods, rounded as the controller does", async () => {
  const { run, probe, holds } = await probing(`${WEB} --replicas=3`);
  const rolls = { of, unavailable: 0, surge: 1 };
  expect(holds({ rolls })).toBe(true);
  await run(`k scale ${of} --replicas=5`);
  expect(probe({ rolls })).toMatchObject({ passed: false, found: 'it allows at most 1 Pod unavailable and 2 extra' });
  await run(`k patch ${of} -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'`);
  expect(probe({ rolls })).toMatchObject({ passed: false, found: 'its strategy is Recreate' });
});

test("a node's folder counts only where it is mounted", async () => {
  const { run, holds } = await probing(WEB);
  const volumes = [{ name: 'logs', hostPath: { path: '/var/log/' } }, { name: 'scratch' }];
  const volumeMounts = [
    { name: 'logs', mountPath: '/logs' },
    { name: 'logs', mountPath: '/pods', subPath: 'pods', readOnly: true },
    { name: 'scratch', mountPath: '/scratch' },
  ];
  await run(patch({ volumes, containers: [{ name: 'nginx', volumeMounts }] }));
  expect(holds({ mounts: { of, hostPath: '/var/log', at: '/logs' } })).toBe(true);
  expect(holds({ mounts: { of, hostPath: '/var/log', at: '/scratch' } })).toBe(false);
  const below = (readOnly: unknown) => holds({ mounts: { of, hostPath: '/var/log/pods', at: '/pods', readOnly } });
  expect([true, false, 'either'].map(below)).toEqual([true, false, true]);
});

test('a Job has completed once its Pods have succeeded', async () => {
  const { run, probe, holds } = await probing(`k create job sum --image=busybox -- sh -c 'sleep 5; echo 42'`);
  expect(probe({ completed: { of: 'job/sum' } }).found).toBe('0 of 1 Pod succeeded');
  await run('sleep 6');
  expect(holds({ completed: { of: 'job/sum', logs: 42 } })).toBe(true);
  expect(holds({ completed: { of: 'job/sum', logs: 43 } })).toBe(false);
  expect(holds({ completed: { of: 'job/sum', times: 2 } })).toBe(false);
});

test('a schedule is judged by the times that it names', async () => {
  const { run, holds } = await probing(`k create cj tick --image=busybox --schedule='0,30 * * * mon-fri'`);
  const fires = (schedule: string) => holds({ fires: { of: 'cj/tick', schedule } });
  expect(['*/30 * * * 1-5', '*/30 * * * *', '30 * * * 1-5'].map(fires)).toEqual([true, false, false]);
  await run(`k patch cj tick -p '{"spec":{"suspend":true}}'`);
  expect(fires('*/30 * * * 1-5')).toBe(false);
});
