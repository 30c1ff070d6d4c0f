import { expect, test } from 'vitest';
import { CURRENT_RELEASE } from '../../../src/releases/index.ts';
import { probing } from '../../support/probing.ts';

const MANIFESTS = '/etc/kubernetes/manifests';
const ETCDCTL =
  'sudo etcdctl --cacert /etc/kubernetes/pki/etcd/ca.crt --cert /etc/kubernetes/pki/etcd/server.crt --key /etc/kubernetes/pki/etcd/server.key';

test('a package has a version and a hold', async () => {
  const { probe, holds } = await probing('sudo apt-mark unhold kubectl');
  expect(holds({ package: { name: 'kubelet', version: CURRENT_RELEASE.version.slice(1), held: true } })).toBe(true);
  expect(probe({ package: { name: ['kubectl', 'socat'], held: true } }).found).toBe(
    'kubectl is not held; socat is not installed',
  );
  expect(probe({ package: { name: 'kubeadm', version: CURRENT_RELEASE.minor } }).found).toBe(
    `kubeadm is at ${CURRENT_RELEASE.version.slice(1)}-1.1`,
  );
});

test('what the kernel has now differs from what a reboot gives', async () => {
  const { run, holds } = await probing('sudo modprobe vxlan; echo vm.swappiness=5 | sudo tee /etc/sysctl.d/own.conf');
  const states = (kernel: object) => [false, true].map((lasting) => holds({ kernel: { ...kernel, lasting } }));
  expect(states({ modules: 'vxlan' })).toEqual([true, false]);
  expect(states({ sysctl: { 'vm.swappiness': 5 } })).toEqual([false, true]);
  await run('sudo swapon /swap.img');
  expect(states({ swap: false })).toEqual([false, true]);
});

test("containerd's configuration counts from its next start", async () => {
  const { run, holds } = await probing('containerd config default | sudo tee /etc/containerd/config.toml');
  expect(holds({ runtime: { cgroupDriver: 'systemd' } })).toBe(true);
  expect(await run('sudo systemctl restart containerd; sudo crictl info')).toContain('"SystemdCgroup": false');
  expect(holds({ runtime: { cgroupDriver: 'systemd' } })).toBe(false);
});

test('a component must work, and not only run', async () => {
  const { run, probe, holds } = await probing(`sudo sed -i s/elect=true/elect=True/ ${MANIFESTS}/kube-scheduler.yaml`);
  const scheduler = { name: 'kube-scheduler', version: CURRENT_RELEASE.version, flags: { 'leader-elect': true } };
  expect(holds({ component: scheduler })).toBe(true);
  expect(probe({ component: { ...scheduler, flags: { v: 2 } } }).found).toBe('kube-scheduler runs without --v');
  await run(`sudo mv ${MANIFESTS}/kube-apiserver.yaml /root`);
  expect(probe({ component: { name: ['kube-apiserver', 'kube-scheduler'] } }).found).toMatch(
    /^kube-apiserver is not running; kube-scheduler runs, but cannot do its work \(its log ends with: .* refused\)$/,
  );
});

test("the API server's new certificate counts once it is served, which the grace waits for", async () => {
  const { run, probe, holds } = await probing('sleep 1; sudo kubeadm certs renew apiserver', { grace: 30 });
  const certificate = { name: 'apiserver', days: 360, names: ['kubernetes', '10.96.0.1'] };
  expect(probe({ clusterCertificate: certificate }).found).toContain('is not being served');
  await run('for turn in 1 2; do sudo crictl stop $(sudo crictl ps -q --name kube-apiserver); done');
  expect(holds({ clusterCertificate: certificate })).toBe(true);
  expect(probe({ clusterCertificate: { name: 'admin.conf', days: 400 } }).found).toMatch(
    /^the certificate for admin.conf expires in 3\d\d days$/,
  );
});

test('a token has a lifetime', async () => {
  const token = 'abcdef.0123456789abcdef';
  const { run, probe, holds } = await probing(`kubeadm token create ${token} --ttl 2h`);
  expect(holds({ joinToken: { token, hours: 2 } })).toBe(true);
  expect(probe({ joinToken: { token, hours: 24 } }).found).toBe('it lasts 2 hours');
  await run('kubeadm token delete abcdef');
  expect(holds({ joinToken: { token, is: false } })).toBe(true);
});

test('a snapshot holds what there was, and a restored folder counts once etcd uses it', async () => {
  const { run, probe, holds } = await probing(`kubectl create configmap early
    ${ETCDCTL} snapshot save /opt/etcd.db
    kubectl create configmap late
    sudo etcdutl snapshot restore /opt/etcd.db --data-dir /var/lib/restored`);
  expect(probe({ snapshot: { path: '/opt/etcd.db', has: [{ of: 'cm/early' }, { of: 'cm/late' }] } }).found).toBe(
    'it lacks ConfigMap late',
  );
  expect(probe({ snapshot: { path: '/etc/hosts' } }).found).toBe('the file is not a snapshot of etcd');
  const etcd = { members: 'controlplane', dataDir: '/var/lib/restored' };
  expect(holds({ etcd })).toBe(false);
  await run(`sudo sed -i 's#path: /var/lib/etcd$#path: /var/lib/restored#' ${MANIFESTS}/etcd.yaml`);
  expect(probe({ etcd }).found).toContain('the API server was not restarted');
  await run('sudo reboot');
  expect(holds({ etcd })).toBe(true);
});

test('a huge file has a size, and is no answer', async () => {
  const { probe, holds } = await probing('sudo fallocate -l 1G /opt/big; sudo chmod 600 /opt/big');
  expect(holds({ fileState: { path: '/opt/big', size: '1Gi' } })).toBe(true);
  expect(holds({ fileState: { path: '/opt/big', size: '2Gi' } })).toBe(false);
  expect(probe({ fileState: { path: '/opt/big', readable: true } }).found).toBe('student may not read it');
  expect(probe({ file: { path: '/opt/big', lines: 'yes' } }).found).toBe('/opt/big is too large to read');
});

test('a saved object counts also inside a List', async () => {
  const { holds } = await probing('kubectl get nodes -o yaml > /tmp/nodes.yaml');
  const saved = (name: string) => holds({ document: { path: '/tmp/nodes.yaml', has: { metadata: { name } } } });
  expect(['worker-1', 'worker-3'].map(saved)).toEqual([true, false]);
});
