import { expect, test } from 'vitest';
import { probing } from '../../support/probing.ts';

const WEB = 'k create deploy web --image=nginx:1.27 --replicas=2';
const of = 'deploy/web';

test('a missing object fails, and the near miss is named', async () => {
  const { run, probe, holds } = await probing('k create ns shop');
  await run('k create cm settings -n shop\nk create cm colours\nk create sa robot');
  expect(probe({ exists: { of: 'cm/settings' } }).nearMiss).toBe('There is one in namespace shop, not in default.');
  expect(probe({ fields: { of: 'cm/colors', has: {} } }).nearMiss).toBe('There is a ConfigMap named colours.');
  expect(probe({ exists: { of: 'secret/robot' } }).nearMiss).toBe('robot is a ServiceAccount, not a Secret.');
  expect(holds({ absent: { of: 'cm/settings' } })).toBe(true);
  expect(holds({ any: [{ absent: { of: 'cm/colours' } }, { exists: { of: 'ns/shop' } }] })).toBe(true);
  expect(holds({ all: [{ absent: { of: 'cm/colours' } }, { exists: { of: 'ns/shop' } }] })).toBe(false);
});

test('workloads are judged by their template and by their Pods', async () => {
  const { run, probe, holds } = await probing(WEB);
  const podSpec = { of, has: { containers: [{ image: 'nginx:1.28' }] } };
  expect(holds({ count: { kind: 'pods', where: { metadata: { labels: { app: 'web' } } }, is: 2 } })).toBe(true);
  expect(holds({ rolledOut: { of: 'ds/kube-proxy', namespace: 'kube-system' } })).toBe(true);
  await run('k rollout pause deploy web\nk set image deploy/web nginx=nginx:1.28');
  expect(probe({ podSpec })).toMatchObject({ passed: false, found: expect.stringContaining('the rollout is paused') });
  expect(holds({ rolledOut: { of } })).toBe(false);
  await run('k rollout resume deploy web');
  expect([holds({ podSpec }), holds({ rolledOut: { of } })]).toEqual([true, true]);
  expect(holds({ unchanged: { of, fields: ['spec.replicas', 'metadata.uid'] } })).toBe(true);
  expect(probe({ unchanged: { of } }).found).toBe(
    'spec.template.spec.containers[0].image was changed from nginx:1.27 to nginx:1.28',
  );
});

test('a container is judged by what it has, however it came', async () => {
  const { run, probe, holds } = await probing(`${WEB}\nk run talker --image=busybox -- sh -c 'echo hello; sleep 3600'`);
  expect(probe({ container: { of, env: { MODE: 'fast' } } }).found).toContain('MODE is not set');
  await run('k create cm settings --from-literal=MODE=fast\nk set env deploy/web --from=cm/settings');
  expect(holds({ container: { of, env: { MODE: 'fast' }, files: { '/etc/hostname': 'web-' } } })).toBe(true);
  expect(holds({ container: { of, files: { '/etc/absent': '' } } })).toBe(false);
  expect(holds({ container: { of: 'pod/talker', logs: 'hello' } })).toBe(true);
  expect(holds({ container: { of: 'pod/talker', logs: 'goodbye' } })).toBe(false);
});

test("scheduling is judged by the scheduler's own filters and scores", async () => {
  const { run, holds } = await probing(WEB);
  await run('k taint node worker-1 spot=true:PreferNoSchedule');
  expect(holds({ schedulable: { of, on: ['worker-1', 'worker-2'], notOn: 'controlplane' } })).toBe(true);
  expect(holds({ prefers: { of, nodes: 'worker-2' } })).toBe(true);
  expect(holds({ prefers: { of, nodes: 'worker-1' } })).toBe(false);
  expect(holds({ evicted: { of, taint: 'node.kubernetes.io/not-ready:NoExecute', after: 300 } })).toBe(true);
});

test('an answer file is compared with the cluster, whatever its white space', async () => {
  const { run, probe, holds } = await probing('k get nodes -o name | remember nodes');
  const path = '/tmp/answer';
  await run(`printf ' node/worker-2\\r\\n\\nnode/worker-1  \\nnode/controlplane' > ${path}`);
  expect(holds({ file: { path, remembered: 'nodes' } })).toBe(true);
  expect(probe({ file: { path, remembered: 'nodes', ordered: true } }).found).toContain('another order');
  expect(holds({ file: { path, ignore: 'node/', computed: { kind: 'nodes' } } })).toBe(true);
  expect(probe({ file: { path, lines: 'node/worker-1' } }).found).toContain('should not be there');
  expect(probe({ file: { path, host: 'worker-1', contains: 'node' } }).nearMiss).toContain('on controlplane');
  expect([holds({ noFile: { path } }), holds({ noFile: { path, host: 'worker-1' } })]).toEqual([false, true]);
});

test('a manifest in a file is judged by meaning', async () => {
  const { run, probe, holds } = await probing(`${WEB} --dry-run=client -o json > /tmp/web`);
  const document = { path: '/tmp/web', has: { kind: 'Deployment', spec: { replicas: 2 } } };
  expect(holds({ document })).toBe(true);
  await run('echo "a: [" > /tmp/web');
  expect(probe({ document }).found).toContain('not YAML');
});

test('access is what the API server would allow', async () => {
  const { probe, holds } = await probing(
    'k create role reader --verb=get,list --resource=deploy,pods/log\nk create rolebinding reader --role=reader --user=ann',
  );
  const can = 'get,list deploy,pods/log in default';
  expect(holds({ access: { as: 'ann', can, cannot: ['get pods in default', 'list deploy'] } })).toBe(true);
  expect(probe({ access: { as: 'ann', cannot: can } }).found).toBe('ann can get deployments in default');
  expect(holds({ access: { as: 'bob', can } })).toBe(false);
});

test('a right that reaches anyone else is noticed, through a binding or through a role', async () => {
  const { run, probe, holds } = await probing(
    'k create role reader --verb=get --resource=pods\nk create rolebinding team --role=reader --group=team',
  );
  await run('k create rolebinding ann --role=reader --user=ann --group=team');
  expect(holds({ nobodyGains: { but: 'ann' } })).toBe(true);
  expect(probe({ nobodyGains: {} }).found).toBe('ann can get pods in default');
  await run('k create role reader --verb=get,list --resource=pods --dry-run=client -o yaml | k replace -f -');
  expect(probe({ nobodyGains: { but: 'ann' } }).found).toBe('a member of group team can list pods in default');
  await run('k set subject rolebinding ann --serviceaccount=default:robot');
  expect(holds({ nobodyGains: { but: ['ann', 'team'] } })).toBe(false);
  expect(holds({ nobodyGains: { but: ['ann', 'team', 'system:serviceaccount:default:robot'] } })).toBe(true);
});

test('a count that finds nothing names the nearest object', async () => {
  const { probe } = await probing('k create cm paint --from-literal=colour=red --from-literal=finish=matt');
  const count = { kind: 'cm', namespace: 'default', where: { data: { colour: 'blue', finish: 'matt' } }, is: 1 };
  expect(probe({ count }).nearMiss).toBe('The nearest is paint, where data.colour is red, not blue.');
});

test('an overlay must build on its base, and not on a copy', async () => {
  const { run, holds } = await probing(`mkdir base
k create cm settings --dry-run=client -o yaml > base/cm.yaml
echo 'resources: [cm.yaml]' > base/kustomization.yaml
cp -r base prod`);
  const kustomized = { path: '/home/student/prod', base: '/home/student/base', has: { kind: 'ConfigMap' } };
  expect(holds({ kustomized })).toBe(false);
  await run("echo 'resources: [../base/]' > prod/kustomization.yaml");
  expect(holds({ kustomized })).toBe(true);
});

test('hosts are judged by their services, and nodes by their conditions', async () => {
  const { run, probe, holds } = await probing('true');
  const kubelet = { name: 'kubelet', host: 'worker-1', active: true, enabled: true };
  expect([holds({ unit: kubelet }), holds({ nodeReady: { node: 'worker-1' } })]).toEqual([true, true]);
  await run('ssh worker-1 sudo systemctl stop kubelet\nsleep 60');
  expect(probe({ unit: kubelet })).toMatchObject({ passed: false, found: 'it is not running, but enabled' });
  expect(probe({ nodeReady: { node: ['worker-1', 'worker-2'] } }).found).toBe('worker-1 is NotReady');
});
