import { expect, test } from 'vitest';
import { openSandbox, runScript } from '../../support/world.ts';

const nextMinor = (minor: string) =>
  `sudo sed -i 's/v1.36/v${minor}/' /etc/apt/sources.list.d/kubernetes.list && sudo apt-get update`;
const install = (version: string, ...names: string[]) =>
  `sudo apt-mark unhold ${names.join(' ')} && sudo apt-get install -y ${names.map((name) => `${name}='${version}-*'`).join(' ')} && sudo apt-mark hold ${names.join(' ')}`;
const cluster = { version: 'v1.36.5' };

test('the documented upgrade moves a control plane and a worker to the next minor release', async () => {
  const { stdout, status } = await runScript(
    `set -e
    ${nextMinor('1.37')}
    ${install('1.37.3', 'kubeadm')}
    sudo kubeadm upgrade plan
    sudo kubeadm upgrade apply v1.37.3
    y
    kubectl drain controlplane --ignore-daemonsets
    ${install('1.37.3', 'kubelet', 'kubectl')}
    sudo systemctl daemon-reload
    sudo systemctl restart kubelet
    kubectl uncordon controlplane
    ssh worker-1
    ${nextMinor('1.37')}
    ${install('1.37.3', 'kubeadm', 'kubelet')}
    sudo kubeadm upgrade node
    sudo systemctl restart kubelet
    exit
    kubectl get nodes
    kubectl get pods -n kube-system -o custom-columns=IMAGE:.spec.containers[0].image,PHASE:.status.phase`,
    { cluster },
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/etcd +controlplane +3.6.8-0 +3.7.0-0/);
  expect(stdout).toMatch(/controlplane +Ready .*v1.37.3\nworker-1 +Ready .*v1.37.3\nworker-2 +Ready .*v1.36.5\n/);
  const images = stdout.slice(stdout.lastIndexOf('IMAGE'));
  expect(images.match(/v1.37.3 +Running/g)).toHaveLength(6);
  expect(images.match(/coredns:v1.14.6 +Running/g)).toHaveLength(2);
});

test('a new kubelet package counts only after a restart', async () => {
  const { run } = await openSandbox({ cluster });
  const version = 'kubectl get node controlplane -o jsonpath={.status.nodeInfo.kubeletVersion}';
  await run(install('1.36.7', 'kubelet'));
  expect((await run(version)).stdout).toBe('v1.36.5');
  expect((await run(`sudo systemctl restart kubelet; ${version}`)).stdout).toBe('v1.36.7');
});

test.each([
  ['true', 'v1.36.7', 'is higher than the kubeadm version "v1.36.5"'],
  ['true', 'v1.37.3', 'at least one minor release higher than the kubeadm minor release (37 > 36)'],
  [
    `${nextMinor('1.37')}; ${install('1.37.3', 'kubeadm')}`,
    'v1.38.0',
    'kubeadm can upgrade only 1 minor version at a time',
  ],
  [
    `${nextMinor('1.38')}; ${install('1.38.0', 'kubeadm')}`,
    'v1.38.0',
    'control plane version >= 1.37.0. Current version: v1.36.5',
  ],
])('the version skew policy refuses case %#', async (preparation, target, refusal) => {
  const { run } = await openSandbox({ cluster });
  expect((await run(`${preparation}; sudo kubeadm upgrade apply -y ${target}`)).stderr).toContain(refusal);
  expect((await run('sudo grep -c v1.36.5 /etc/kubernetes/manifests/kube-apiserver.yaml')).stdout).toBe('1\n');
});

test('certificates are renewed for a year from now, and still work', async () => {
  const { run } = await openSandbox();
  await run('sleep 2h; sudo kubeadm certs renew apiserver');
  const { stdout } = await run('sudo kubeadm certs check-expiration');
  expect(stdout).toMatch(/^apiserver +Mar 02, 2027 11:00 UTC +364d +ca +no/m);
  expect(stdout).toMatch(/^admin.conf +Mar 02, 2027 09:00 UTC +364d +ca +no/m);
  await run('sudo kubeadm certs renew all; sudo crictl stop $(sudo crictl ps -q --name kube-apiserver); sleep 20');
  expect((await run('sudo kubectl --kubeconfig /etc/kubernetes/admin.conf get nodes')).status).toBe(0);
});

test('a stray copy of a manifest makes the upgrade fail, and puts the other manifests back', async () => {
  const { run } = await openSandbox({ cluster });
  await run(`${nextMinor('1.37')} && ${install('1.37.3', 'kubeadm')}
    cd /etc/kubernetes/manifests; sudo cp kube-scheduler.yaml kube-scheduler.yaml.bak`);
  const { stderr } = await run('sudo kubeadm upgrade apply -y v1.37.3');
  expect(stderr).toContain(
    'static Pod hash for component kube-scheduler on Node controlplane did not change after 5m0s',
  );
  expect((await run('sudo grep -l v1.37.3 *')).stdout).toBe('');
  expect((await run('sudo rm *.bak; sudo kubeadm upgrade apply -y v1.37.3')).stdout).toContain('SUCCESS');
});
