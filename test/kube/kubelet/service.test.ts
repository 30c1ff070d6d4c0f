import { expect, test } from 'vitest';
import { openSandbox } from '../../support/world.ts';

const DROP_IN = '/usr/lib/systemd/system/kubelet.service.d/10-kubeadm.conf';
const CONFIG = '/var/lib/kubelet/config.yaml';
const RUNTIME_CONFIG = '/etc/containerd/config.toml';
const RESTART = 'systemctl daemon-reload; systemctl restart containerd kubelet';

async function openWorker() {
  const { run } = await openSandbox();
  return {
    run,
    asRoot: (script: string) => run(`ssh root@worker-1 <<'END'\n${script}\nEND`),
    status: async () => (await run('kubectl get node worker-1 --no-headers')).stdout.split(/ +/)[1],
  };
}

test.each([
  [DROP_IN, 's#/usr/bin/kubelet#/usr/local/bin/kubelet#', 'status=203/EXEC'],
  [DROP_IN, 's/config.yaml/conf.yaml/', 'open /var/lib/kubelet/conf.yaml: no such file or directory'],
  [DROP_IN, 's#kubernetes/kubelet.conf#kubernetes/kubelet.config#', 'unable to load bootstrap kubeconfig'],
  ['/var/lib/kubelet/kubeadm-flags.env', 's/ARGS=./&--turbo /', 'unknown flag: --turbo'],
  [CONFIG, 's/ca.crt/CA.crt/', 'unable to load client CA file /etc/kubernetes/pki/CA.crt'],
  [CONFIG, 's/containerd.sock/docker.sock/', 'docker.sock: connect: no such file or directory'],
  [CONFIG, 's/^kind: .*/kind: [/', 'failed to decode: yaml: line'],
  [RUNTIME_CONFIG, '/^disabled/s/=.*/= ["io.containerd.grpc.v1.cri"]/', 'unknown service runtime.v1.RuntimeService'],
  [RUNTIME_CONFIG, '/^disabled/s/=.*/= ["cri"]/', 'containerd.sock: connect: no such file or directory'],
  [RUNTIME_CONFIG, 's/= true/= yes/', 'containerd.sock: connect: no such file or directory'],
  ['/etc/kubernetes/kubelet.conf', 's/6443/6553/', 'dial tcp 192.0.2.10:6553: connect: connection refused'],
])('%s with %s makes the node NotReady until it is undone', async (path, edit, cause) => {
  const { run, asRoot, status } = await openWorker();
  await asRoot(`cp ${path} sound; sed -i '${edit}' ${path}; ${RESTART}`);
  await run('sleep 60');
  expect(await status()).toBe('NotReady');
  expect((await asRoot('journalctl -u kubelet -n 10')).stdout).toContain(cause);
  await asRoot(`cp sound ${path}; ${RESTART}`);
  expect(await status()).toBe('Ready');
});

test('a stopped kubelet gets its node tainted, and then emptied', async () => {
  const { run, asRoot } = await openWorker();
  await run('kubectl cordon worker-2; kubectl create deployment web --image=nginx; kubectl uncordon worker-2');
  await asRoot('systemctl stop kubelet');
  expect((await run('sleep 60; kubectl describe node worker-1')).stdout).toContain(
    'node.kubernetes.io/unreachable:NoExecute',
  );
  const { stdout } = await run('sleep 300; kubectl get pods -o wide');
  expect(stdout).toMatch(/Terminating.*worker-1/);
  expect(stdout).toMatch(/Running.*worker-2/);
});

test('the kubelet does not start with swap on, which a reboot takes from /etc/fstab', async () => {
  const { asRoot } = await openWorker();
  await asRoot("sed -i 's/^#//' /etc/fstab; reboot");
  expect((await asRoot('journalctl -u kubelet')).stdout).toContain('running with swap on is not supported');
  expect((await asRoot('swapoff -a; sleep 10; systemctl is-active kubelet')).stdout).toBe('active\n');
});

test('a kubelet that has crashed for hours still starts by itself once its file is back', async () => {
  const { run, asRoot, status } = await openWorker();
  await asRoot(`mv ${CONFIG} .; ${RESTART}`);
  await run('sleep 3h');
  expect((await asRoot('journalctl -u kubelet --since -1m')).stdout).toContain('failed to load kubelet config file');
  await asRoot(`sleep 3h; mv config.yaml ${CONFIG}; sleep 10`);
  expect(await status()).toBe('Ready');
});

test('a kubelet that was started but not enabled stays down after a reboot', async () => {
  const { asRoot } = await openWorker();
  expect((await asRoot('systemctl disable kubelet; reboot; systemctl is-active kubelet')).stdout).toBe('inactive\n');
});

test.each([
  ['systemctl stop containerd', 'systemctl start containerd'],
  ['mv /etc/cni/net.d/10-calico.conflist .', 'mv 10-calico.conflist /etc/cni/net.d'],
])('after %s the node is NotReady', async (fault, repair) => {
  const { asRoot, status } = await openWorker();
  await asRoot(fault);
  expect(await status()).toBe('NotReady');
  await asRoot(repair);
  expect(await status()).toBe('Ready');
});

test('the journal tells of a lost runtime and of a missing folder of manifests', async () => {
  const { asRoot } = await openWorker();
  const { stdout } = await asRoot(
    `sed -i s/manifests/manifest/ ${CONFIG}; ${RESTART}; systemctl stop containerd; journalctl -u kubelet`,
  );
  expect(stdout).toMatch(/path does not exist, ignoring.*containerd.sock: connect: no such file/s);
});

test('a full disk taints the node until room is made', async () => {
  const { run, asRoot } = await openWorker();
  const taints = async () => (await run('kubectl get node worker-1 -o jsonpath={.spec.taints[*].key}')).stdout;
  expect((await asRoot('fallocate -l 13G /var/log/huge; df -h /')).stdout).toContain('98%');
  expect(await taints()).toBe('node.kubernetes.io/disk-pressure');
  await asRoot('rm /var/log/huge');
  expect(await taints()).toBe('');
});
