import { expect, test } from 'vitest';
import { NGINX, script } from '../../support/pods.ts';
import { after, createPod } from './support.ts';

const TOLERANT = {
  nodeName: 'worker-1',
  tolerations: [{ key: 'drain', operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 60 }],
};

test('why explains crashes, failed pulls, failed probes and missing configuration', async () => {
  const { why } = await after(
    createPod('crash', { containers: [script('echo no database; exit 3')] }),
    createPod('pull', { containers: [{ ...NGINX, image: 'ngnix' }] }),
    createPod('probe', { containers: [{ ...NGINX, readinessProbe: { tcpSocket: { port: 81 } } }] }),
    createPod('config', { containers: [{ ...NGINX, envFrom: [{ configMapRef: { name: 'settings' } }] }] }),
    'sleep 20',
  );
  expect(why('pod crash')).toMatch(/Container app: .*with status 3.*no database/s);
  expect(why('po/pull')).toContain('The name is close to nginx.');
  expect(why('pod probe')).toMatch(/but not ready.*readiness probe fails.*:81/s);
  expect(why('pod config')).toMatch(/CreateContainerConfigError.*settings/s);
});

test('the countdown to an eviction runs, and starts again with a new taint', async () => {
  const { why, map, type } = await after(
    createPod('demo', TOLERANT),
    'k taint node worker-1 drain:NoExecute',
    'sleep 20',
  );
  expect(why('pod demo')).toContain('It will be evicted in 40s: taint drain:NoExecute');
  expect(why('node worker-1')).toContain('demo in 40s');
  await type('k taint node worker-1 drain-', 'k taint node worker-1 drain:NoExecute', 'sleep 59');
  expect(map()).toContain('● demo  Running, evicted in 1s');
  await type('sleep 1');
  expect(map()).not.toContain('demo');
});

test('a workload tells the story of like Pods once, and says what keeps Pods from being created', async () => {
  const { why, type } = await after('k cordon worker-1 worker-2', 'k create deploy web --image=nginx --replicas=3');
  expect(why('deploy web')).toMatch(
    /wants 3 Pods, and has 0 ready.\n\nPod web-\S+ and 2 more are Pending.\nNo node will take it/,
  );
  await type('k uncordon worker-1', 'k create quota few --hard=pods=3', 'k scale deploy web --replicas=4');
  expect(why('deployment/web')).toMatch(/✗ FailedCreate: .*exceeded quota: few/);
  await type('k create job once --image=busybox -- true');
  expect(why('job once')).toMatch(/✗ FailedCreate: .*exceeded quota: few/);
});

test('a DaemonSet says which nodes it passes over, and a cordon is not among its reasons', async () => {
  const manifest =
    "k create deploy agent --image=nginx --dry-run=client -o yaml | sed 's/Deployment/DaemonSet/; /replicas\\|strategy\\|status/d'";
  const { why } = await after('k cordon worker-1', `${manifest} | k create -f -`);
  expect(why('ds agent')).toBe(
    'DaemonSet agent wants 2 Pods, and has 2 ready.\n\nIt puts no new Pod on:\n✗ controlplane\n    taint node-role.kubernetes.io/control-plane:NoSchedule is not tolerated',
  );
});

test('a silent node is traced from its Pod to its kubelet', async () => {
  const { why } = await after(
    createPod('demo', { nodeName: 'worker-1' }),
    'ssh worker-1 sudo systemctl stop kubelet',
    'sleep 70',
  );
  expect(why('pod demo')).toMatch(/`why node worker-1` says more.*evicted in 4m/s);
  expect(why('no worker-1')).toMatch(/is NotReady.*Its kubelet is not at work.*while its kubelet is silent/s);
});

test('why finds an object in any namespace, and helps with a wrong name', async () => {
  const { why } = await after(
    'k create ns a',
    'k create ns b',
    'k run -n a web --image=nginx',
    'k run -n a db --image=redis',
    'k run -n b db --image=redis',
  );
  expect(why('pod web')).toContain('Pod web is Running');
  expect(why('-n b pod db')).toContain('Pod db is Running');
  expect(why('')).toContain('why pod NAME');
  expect(() => why('pod db')).toThrow('is not in default; try -n a or -n b');
  expect(() => why('pod wab')).toThrow('did you mean web?');
  expect(() => why('pod')).toThrow('Type `why pod NAME`');
  expect(() => why('lamp x')).toThrow('cannot explain "lamp"');
  expect(() => why('pod web --wide')).toThrow("Unknown option '--wide'");
});

test('the map shows taints, labels, load and Pending Pods, and leaves out what is the same everywhere', async () => {
  const { map } = await after(
    'k label node worker-1 disk=ssd; k taint node worker-2 env=qa:NoSchedule',
    createPod('web', { containers: [{ ...NGINX, resources: { requests: { cpu: '250m', memory: '1Gi' } } }] }),
    createPod('lost', { nodeSelector: { disk: 'tape' } }),
  );
  expect(map()).toContain(
    'worker-1  Ready\n  labels    disk=ssd\n  requests  cpu 250m of 2, memory 1Gi of 4Gi\n  pods      ● web  Running\n',
  );
  expect(map()).toContain('worker-2  Ready\n  taints    env=qa:NoSchedule');
  expect(map()).toMatch(/Without a node.*\n.*○ lost {2}Pending$/);
  expect(map()).not.toMatch(/kube-proxy|kubernetes.io\/os/);
  expect(map(true)).toMatch(/kubernetes.io\/os=linux.*kube-system\/kube-proxy/s);
});
