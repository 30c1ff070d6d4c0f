import { expect, test } from 'vitest';
import { CURRENT_RELEASE } from '../../../src/releases/index.ts';
import { openSandbox } from '../../support/world.ts';

const MANIFESTS = '/etc/kubernetes/manifests';
const REFUSED = 'The connection to the server 192.0.2.10:6443 was refused - did you specify the right host or port?\n';

const logsOf = (name: string) => `sudo crictl logs $(sudo crictl ps -a --name ${name} -q | head -1) 2>&1`;

async function withFault(component: string, edit: string) {
  const { run } = await openSandbox();
  const manifest = `${MANIFESTS}/${component}.yaml`;
  await run(`sudo cp ${manifest} /root/sound.yaml; sudo sed -i '${edit}' ${manifest}`);
  return { run, undo: () => run(`sudo cp /root/sound.yaml ${manifest}; sleep 30`) };
}

test.each([
  ['kube-apiserver', 's/--allow-privileged/--allow-priviledged/', 'Error: unknown flag: --allow-priviledged'],
  ['kube-apiserver', 's/:2379/:2380/', 'dial tcp 127.0.0.1:2380: connect: connection refused'],
  ['kube-apiserver', 's#pki/etcd/ca.crt#pki/ca.crt#', 'x509: certificate signed by unknown authority'],
  ['kube-apiserver', 's/apiserver.crt/api-server.crt/', 'open /etc/kubernetes/pki/api-server.crt: no such file'],
  ['kube-apiserver', 's#pki/apiserver.key#pki/ca.key#', 'tls: private key does not match public key'],
  ['kube-apiserver', 's/Node,RBAC/Node,RBCA/', 'is not a valid mode'],
  ['etcd', 's/server.crt/sever.crt/', 'open /etc/kubernetes/pki/etcd/sever.crt: no such file'],
  ['etcd', '/listen-peer/s/192.0.2.10/192.0.2.99/', 'bind: cannot assign requested address'],
])('%s with %s refuses connections, and its log says why', async (component, edit, cause) => {
  const { run, undo } = await withFault(component, edit);
  expect((await run('kubectl get nodes')).stderr).toContain(REFUSED);
  expect((await run(logsOf(component))).stdout).toContain(cause);
  await run('sleep 300');
  await undo();
  expect((await run('kubectl get nodes | grep -cw Ready')).stdout).toBe('3\n');
  expect((await run('kubectl get pods -A | grep -c "1/1 *Running"')).stdout).toBe('12\n');
});

test('a manifest that is no YAML shows only in the journal of the kubelet', async () => {
  const { run } = await withFault('kube-apiserver', 's/^metadata:/metadata; [/');
  expect((await run('sudo crictl ps -a --name kube-apiserver -q')).stdout).toBe('');
  expect((await run('journalctl -u kubelet')).stdout).toContain('Could not process manifest file');
});

test('without a scheduler Pods stay Pending', async () => {
  const { run, undo } = await withFault('kube-scheduler', 's#--kubeconfig=.*#--kubeconfig=/etc/kubernetes/sched.conf#');
  expect((await run('kubectl run web --image=nginx; kubectl get pod web')).stdout).toContain('Pending');
  expect((await run('kubectl logs -n kube-system kube-scheduler-controlplane')).stdout).toContain(
    'stat /etc/kubernetes/sched.conf: no such file or directory',
  );
  await undo();
  expect((await run('kubectl get pod web')).stdout).toContain('Running');
});

test.each([
  [`s/${CURRENT_RELEASE.version}/&3x/`, /ErrImagePull|ImagePullBackOff/],
  [`s/${CURRENT_RELEASE.version}/latest/`, /ErrImagePull|ImagePullBackOff/],
  ['s/cpu: 100m/cpu: 4/', /UnexpectedAdmissionError/],
  ['s/- kube-scheduler$/- kube-schedulerr/', /CrashLoopBackOff|RunContainerError|StartError/],
])('a scheduler with %s shows why it does not run', async (edit, status) => {
  const { run, undo } = await withFault('kube-scheduler', edit);
  expect((await run('kubectl run web --image=nginx; kubectl get pod web')).stdout).toContain('Pending');
  expect((await run('kubectl get pod -n kube-system kube-scheduler-controlplane')).stdout).toMatch(status);
  await undo();
  expect((await run('kubectl get pod web')).stdout).toContain('Running');
});

test('without a controller manager a Deployment gets no Pods', async () => {
  const { run, undo } = await withFault('kube-controller-manager', '/path: .etc.kubernetes.pki/s/pki/PKI/');
  await run('kubectl create deployment web --image=nginx --replicas=2');
  expect((await run('kubectl get pods')).stderr).toBe('No resources found in default namespace.\n');
  expect((await run(logsOf('controller-manager'))).stdout).toContain('open /etc/kubernetes/pki/ca.crt: no such file');
  await undo();
  expect((await run('kubectl get deployment web')).stdout).toContain('2/2');
});

test.each([
  ['--server https://192.0.2.10:6444', 'The connection to the server 192.0.2.10:6444 was refused'],
  ['--server https://192.0.2.77:6443', 'dial tcp 192.0.2.77:6443: connect: no route to host'],
  ['--server https://127.0.0.1:6443', 'x509: certificate is valid for 10.96.0.1, 192.0.2.10, not 127.0.0.1'],
  ['--certificate-authority /etc/kubernetes/pki/etcd/ca.crt', 'x509: certificate signed by unknown authority'],
])('a kubeconfig with %s does not connect', async (setting, message) => {
  const { run } = await openSandbox();
  await run(`kubectl config set-cluster kubernetes ${setting}`);
  expect((await run('kubectl get nodes')).stderr).toContain(message);
});

test('the control plane comes back after a reboot, whatever other etcd runs in the cluster', async () => {
  const { run } = await openSandbox();
  await run(`kubectl run own --image=registry.k8s.io/etcd:3.6.5-0 --overrides='{"spec":{"hostNetwork":true}}'`);
  await run('sudo reboot; sleep 30');
  expect((await run('kubectl get pods -A | grep -c "1/1 *Running"')).stdout).toBe('13\n');
});

test('kube-proxy crashes on a wrong path to its configuration', async () => {
  const { run } = await openSandbox();
  await run(
    'kubectl get ds kube-proxy -n kube-system -o yaml | sed s/config.conf/configuration.conf/ | kubectl replace -f -',
  );
  expect(
    (await run(logsOf('kube-proxy'))).stdout +
      (await run(`ssh worker-1 '${logsOf('kube-proxy')}'; ssh worker-2 '${logsOf('kube-proxy')}'`)).stdout,
  ).toContain('open /var/lib/kube-proxy/configuration.conf: no such file or directory');
});

test("a lease passes to another node's process when its holder ends", async () => {
  const { run } = await openSandbox({ cluster: { hosts: { 'cp-2': { role: 'control-plane' } } } });
  const holders = async () => (await run('kubectl get leases -n kube-system --no-headers')).stdout;
  expect(await holders()).toMatch(/^kube-controller-manager +controlplane_.*\nkube-scheduler +controlplane_/);
  await run('sudo killall -s SIGTERM kube-scheduler; sleep 20');
  expect(await holders()).toMatch(/^kube-controller-manager +controlplane_.*\nkube-scheduler +cp-2_/);
});

test('a component tells its version', async () => {
  const { run } = await openSandbox();
  const { stdout } = await run('kubectl exec -n kube-system etcd-controlplane -- etcd --version');
  expect(stdout).toContain(`etcd Version: ${CURRENT_RELEASE.companions.etcd.replace(/-0$/, '')}\n`);
});
