import { expect, test } from 'vitest';
import { openSandbox } from '../../support/world.ts';

const PKI = '/etc/kubernetes/pki';
const CERTIFICATES = `--cacert ${PKI}/etcd/ca.crt --cert ${PKI}/etcd/server.crt --key ${PKI}/etcd/server.key`;
const MANIFESTS = '/etc/kubernetes/manifests';
const RESTART = 'sudo crictl stop $(sudo crictl ps -q --name kube-apiserver)';

test('a restored snapshot brings the old objects back once the manifest points at it', async () => {
  const { run } = await openSandbox();
  const deployments = async () => (await run('kubectl get deployments -o name')).stdout;
  await run('kubectl create deployment before --image=nginx');
  expect((await run(`sudo etcdctl ${CERTIFICATES} snapshot save /opt/backup.db`)).stdout).toContain(
    'Snapshot saved at /opt/backup.db',
  );
  await run('kubectl delete deployment before; kubectl create deployment after --image=nginx');
  await run('sudo etcdutl snapshot restore /opt/backup.db --data-dir /var/lib/restored');
  expect(await deployments()).toBe('deployment.apps/after\n');

  await run(`sudo mv ${MANIFESTS}/kube-apiserver.yaml /root
    sudo sed -i 's#path: /var/lib/etcd$#path: /var/lib/restored#' ${MANIFESTS}/etcd.yaml
    sudo mv /root/kube-apiserver.yaml ${MANIFESTS}`);
  expect(await deployments()).toBe('deployment.apps/before\n');
  expect((await run('kubectl get pods --no-headers')).stdout).toMatch(/^before-\S+ +1\/1 +Running[^\n]*\n$/);
  expect((await run('ssh worker-1 sudo crictl ps; ssh worker-2 sudo crictl ps')).stdout).not.toContain('after-');
});

test('after a restore, lists and controllers keep the old state until the API server restarts', async () => {
  const { run } = await openSandbox();
  await run(`kubectl create deployment before --image=nginx; sudo etcdctl ${CERTIFICATES} snapshot save /opt/backup.db
    kubectl delete deployment before; kubectl create deployment after --image=nginx
    sudo etcdutl snapshot restore /opt/backup.db --data-dir /var/lib/restored
    sudo sed -i 's#path: /var/lib/etcd$#path: /var/lib/restored#' ${MANIFESTS}/etcd.yaml
    sleep 600; kubectl create deployment since --image=nginx`);
  const apps = async () => (await run('kubectl get pods -o jsonpath={..labels.app}')).stdout;
  expect(await apps()).toBe('after since');
  expect((await run('kubectl get deployment before -o name')).stdout).toBe('deployment.apps/before\n');
  expect((await run('kubectl delete deployment after')).stderr).toContain('NotFound');
  await run(`${RESTART}; sleep 30`);
  expect(await apps()).toBe('before since');
});

test('changing only --data-dir starts an empty etcd, and changing it back loses nothing', async () => {
  const { run } = await openSandbox();
  await run(
    `kubectl create deployment web --image=nginx; sudo sed -i 's#dir=/var/lib/etcd#dir=/var/lib/new#' ${MANIFESTS}/etcd.yaml`,
  );
  await run(RESTART);
  expect((await run('kubectl get pods')).stderr).toContain('Forbidden');
  await run(
    `sleep 120; sudo sed -i 's#dir=/var/lib/new#dir=/var/lib/etcd#' ${MANIFESTS}/etcd.yaml; ${RESTART}; sleep 30`,
  );
  expect((await run('kubectl get deployment web')).stdout).toContain('1/1');
  expect((await run('kubectl get pods -A | grep -c "1/1 *Running"')).stdout).toBe('13\n');
});

test.each([
  ['', 'error reading server preface: EOF'],
  [`--cacert ${PKI}/etcd/ca.crt`, 'certificate required'],
  [CERTIFICATES.replace('etcd/ca.crt', 'ca.crt'), 'certificate signed by unknown authority'],
  [CERTIFICATES.replaceAll('etcd/server', 'apiserver-kubelet-client'), 'unknown certificate authority'],
  [CERTIFICATES.replace('server.key', 'peer.key'), 'private key does not match public key'],
])('etcd refuses a snapshot with "%s"', async (flags, cause) => {
  const { run } = await openSandbox();
  const { stderr, status } = await run(`sudo etcdctl ${flags} snapshot save /opt/backup.db`);
  expect([stderr, status]).toEqual([expect.stringContaining(cause), cause.includes('private') ? 128 : 1]);
  expect((await run('test -e /opt/backup.db')).status).toBe(1);
});

test('a restore never overwrites a data folder, and takes only a snapshot', async () => {
  const { run } = await openSandbox();
  await run(`sudo etcdctl ${CERTIFICATES} snapshot save /opt/backup.db`);
  expect((await run('sudo etcdutl snapshot restore /opt/backup.db --data-dir /var/lib/etcd')).stderr).toBe(
    'Error: data-dir "/var/lib/etcd" not empty or could not be read\n',
  );
  expect((await run('etcdutl snapshot status /etc/hosts')).stderr).toBe('Error: invalid database\n');
  expect((await run('sudo etcdctl snapshot restore /opt/backup.db')).stderr).toContain('etcdutl snapshot restore');
});

test("etcdctl also runs in etcd's own Pod", async () => {
  const { run } = await openSandbox();
  const { stdout } = await run(
    `kubectl exec -n kube-system etcd-controlplane -- etcdctl ${CERTIFICATES} endpoint health`,
  );
  expect(stdout).toContain('127.0.0.1:2379 is healthy');
});
