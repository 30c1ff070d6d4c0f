import { expect, test } from 'vitest';
import { openSandbox } from '../../support/world.ts';

test('of several files in KUBECONFIG, the first to set something wins', async () => {
  const { run } = await openSandbox();
  await run(`cat > extra.yaml <<YAML
current-context: system
contexts: [{name: system, context: {cluster: kubernetes, user: kubernetes-admin, namespace: kube-system}}]
YAML`);
  expect((await run('KUBECONFIG=extra.yaml:missing:$HOME/.kube/config k get deploy -o name')).stdout).toContain(
    'coredns',
  );
  expect((await run('KUBECONFIG=$HOME/.kube/config:extra.yaml k get deploy')).stderr).toBe(
    'No resources found in default namespace.\n',
  );
});

test('without a kubeconfig, kubectl tries localhost', async () => {
  const { run } = await openSandbox();
  expect((await run('KUBECONFIG=missing k get pods')).stderr).toContain(
    'The connection to the server localhost:8080 was refused',
  );
});

test('a key that is not that of the certificate is refused', async () => {
  const { run } = await openSandbox();
  await run(`k config view --raw -o jsonpath='{.users[0].user.client-certificate-data}' | base64 -d > admin.crt
openssl genrsa -out other.key 2048
k config set-credentials mixed --client-certificate=admin.crt --client-key=other.key`);
  expect((await run('k get pods --user mixed')).stderr).toContain('tls: private key does not match public key');
});
