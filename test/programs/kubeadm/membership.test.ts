import { expect, test } from 'vitest';
import { CURRENT_RELEASE } from '../../../src/releases/index.ts';
import { openSandbox } from '../../support/world.ts';

const prepared = { role: 'prepared' } as const;
const JOIN = '$(kubeadm token create --print-join-command)';
const USE_ADMIN =
  'mkdir -p ~/.kube; sudo cp /etc/kubernetes/admin.conf ~/.kube/config; sudo chown $(id -u):$(id -g) ~/.kube/config';
const READY_NODES = 'kubectl get nodes | grep -cw Ready';

test('init, a network plugin and a join make a working cluster', async () => {
  const { run } = await openSandbox({ cluster: { hosts: { controlplane: prepared } } });
  expect((await run('kubectl get nodes')).stderr).toContain('localhost:8080 was refused');
  expect((await run('kubeadm init')).stderr).toContain('[ERROR IsPrivilegedUser]');
  const { stdout } = await run(`sudo kubeadm init --pod-network-cidr 10.244.0.0/16; ${USE_ADMIN}`);
  expect((await run('kubectl get nodes')).stdout).toMatch(/controlplane +NotReady +control-plane/);
  expect((await run(`ssh worker-1 sudo ${stdout.slice(stdout.lastIndexOf('kubeadm join'))}`)).stdout).toContain(
    'This node has joined the cluster',
  );
  await run('kubectl apply -f /opt/cni-manifests/calico.yaml; kubectl run web --image=nginx');
  expect((await run(READY_NODES)).stdout).toBe('2\n');
  expect((await run('kubectl get pod web -o wide')).stdout).toMatch(/Running.*10\.244\.1\.\d+ +worker-1/);
});

test('a cluster that was reset can be made anew, and is empty', async () => {
  const { run } = await openSandbox();
  await run('kubectl create namespace old');
  expect((await run('sudo kubeadm init')).stderr).toContain('[ERROR Port-6443]: Port 6443 is in use');
  expect((await run('sudo kubeadm reset -f && sudo kubeadm init')).stderr).toBe('');
  expect((await run('kubectl get nodes')).stderr).toContain('certificate signed by unknown authority');
  await run(`${USE_ADMIN}; kubectl apply -f /opt/cni-manifests/calico.yaml`);
  expect((await run('kubectl get nodes -o name; kubectl get namespace old')).stdout).toBe('node/controlplane\n');
  expect((await run('kubectl get pods -A | grep -c "1/1 *Running"')).stdout).toBe('8\n');
});

test('flannel runs only where its network holds the ranges of the nodes', async () => {
  const { run } = await openSandbox({ cluster: { cni: false } });
  await run('sed s/10.244/10.99/ /opt/cni-manifests/kube-flannel.yml | kubectl apply -f -');
  expect((await run('kubectl logs -n kube-flannel ds/kube-flannel-ds')).stdout).toContain("doesn't contain");
  expect((await run(READY_NODES)).stdout).toBe('0\n');
  await run('kubectl apply -f /opt/cni-manifests/kube-flannel.yml; kubectl delete pods --all -n kube-flannel');
  expect((await run(READY_NODES)).stdout).toBe('3\n');
});

test('a bare host joins once it is prepared as the documentation says', async () => {
  const { run } = await openSandbox({ cluster: { hosts: { 'worker-3': { role: 'bare' } } } });
  await run(`ssh worker-3 sudo apt-get install -y {kubeadm,kubelet}=${CURRENT_RELEASE.version.slice(1)}-1.1`);
  const { stderr } = await run(`ssh worker-3 sudo ${JOIN}`);
  expect(stderr).toMatch(/\[WARNING Swap\].*\[ERROR CRI\].*\[ERROR FileContent--proc-sys-net-ipv4-ip_forward\]/s);
  await run(
    `ssh root@worker-3 'swapoff -a; apt-get install -y containerd; echo net.ipv4.ip_forward=1 > /etc/sysctl.d/k8s.conf; sysctl --system'`,
  );
  await run(`ssh worker-3 sudo ${JOIN}`);
  expect((await run(READY_NODES)).stdout).toBe('4\n');
});

test.each([
  ['sleep 25h', '', 'could not find a JWS signature'],
  ['true', 's/sha256:..../sha256:0000/', 'are pinned'],
  ['true', 's/--discovery.*//', 'without caCertHashes can be unsafe'],
  ['true', 's/$/--control-plane/', "doesn't have a stable controlPlaneEndpoint"],
])('a join is refused after %s and %s', async (wait, edit, refusal) => {
  const { run } = await openSandbox({ cluster: { hosts: { 'worker-2': prepared } } });
  expect((await run(`join=${JOIN}; ${wait}; ssh worker-2 sudo $(echo "$join" | sed '${edit}')`)).stderr).toContain(
    refusal,
  );
  expect((await run('kubectl get node worker-2')).status).toBe(1);
});

test('three control-plane nodes survive the loss of one, but not of two', async () => {
  const hosts = { 'cp-2': { role: 'control-plane' }, 'cp-3': prepared } as const;
  const { run } = await openSandbox({ cluster: { hosts } });
  await run(`key=$(sudo kubeadm init phase upload-certs --upload-certs | tail -1)
    ssh cp-3 sudo $(kubeadm token create --print-join-command --certificate-key $key)`);
  expect((await run('kubectl get nodes | grep -c "Ready *control-plane"')).stdout).toBe('3\n');
  await run('sudo mv /etc/kubernetes/manifests/* /root; kubectl create deployment web --image=nginx');
  expect((await run('kubectl get deployment web')).stdout).toContain('1/1');
  await run('ssh cp-2 sudo mv /etc/kubernetes/manifests/etcd.yaml /root');
  expect((await run('kubectl get nodes')).stderr).toContain('k8s-api:6443 was refused');
});

test("the documented pipeline gives the hash of the cluster's authority", async () => {
  const { run } = await openSandbox();
  const { stdout } = await run(`openssl x509 -pubkey -in /etc/kubernetes/pki/ca.crt |
    openssl rsa -pubin -outform der 2>/dev/null | openssl dgst -sha256 -hex | sed 's/^.* //'`);
  expect((await run(`echo ${JOIN}`)).stdout).toContain(`sha256:${stdout}`);
});
