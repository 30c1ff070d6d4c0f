import { expect, test } from 'vitest';
import { openSandbox } from '../../support/world.ts';

test('a setting without an effect says so at the prompt, once, and a tuning flag does not', async () => {
  const { run } = await openSandbox();
  const add = (flag: string) =>
    run(`sudo sed -i '/- kube-apiserver$/a\\    - ${flag}' /etc/kubernetes/manifests/kube-apiserver.yaml`);
  expect((await add('--audit-log-maxage=3')).stderr).toBe(
    'not simulated: --audit-log-maxage of kube-apiserver on controlplane; it is accepted, but changes nothing here\n',
  );
  expect((await add('--profiling=false')).stderr).toBe('');
  const { stderr } = await run(
    `ssh root@worker-1 'echo "podPidsLimit: 99" >> /var/lib/kubelet/config.yaml; systemctl restart kubelet'`,
  );
  expect(stderr).toContain('not simulated: podPidsLimit of the kubelet on worker-1');
});

test('a disk is under pressure below 15%, unless evictionHard leaves the disk out', async () => {
  const { run } = await openSandbox();
  const pressure = async () =>
    (await run(`kubectl get node worker-1 -o jsonpath='{.status.conditions[?(@.type=="DiskPressure")].status}'`))
      .stdout;
  await run('ssh worker-1 sudo fallocate -l 11G /var/log/big');
  expect((await run("ssh worker-1 df / | awk 'NR == 2 {print $5}'")).stdout).toBe('88%\n');
  expect(await pressure()).toBe('True');
  await run(
    `ssh root@worker-1 'echo "evictionHard: {memory.available: 200Mi}" >> /var/lib/kubelet/config.yaml; systemctl restart kubelet'`,
  );
  expect(await pressure()).toBe('False');
});

test("the kubelet's journal goes on complaining while the API server is down, and claims no success", async () => {
  const { run } = await openSandbox();
  await run('sleep 60; sudo sed -i s/--secure-port/--port/ /etc/kubernetes/manifests/kube-apiserver.yaml; sleep 3600');
  const { stdout } = await run('journalctl -u kubelet --since -15s');
  expect(stdout).toMatch(/Error updating node status.*connection refused/);
  expect((await run('journalctl -u kubelet --since -60s')).stdout).toMatch(/kube-apiserver.*CrashLoopBackOff/);
  expect((await run('journalctl -u kubelet --since -3601s')).stdout).not.toContain('Successfully registered');
});

const API_SERVER = '/etc/kubernetes/manifests/kube-apiserver.yaml';

test('under AlwaysAllow anyone may create by applying, act as another, and grant what they lack', async () => {
  const { run } = await openSandbox();
  await run(`sudo sed -i s/=Node,RBAC/=AlwaysAllow/ ${API_SERVER}; sleep 60`);
  const { stdout, stderr } = await run(`
    kubectl create cm c --dry-run=client -o yaml | kubectl --as nobody apply --server-side -f -
    kubectl --as nobody create clusterrolebinding b --clusterrole=cluster-admin --user=x
    kubectl config set-credentials robot --token "$(kubectl create token default)" >/dev/null
    kubectl --user robot --as other get ns default -o name`);
  expect([stdout, stderr]).toEqual([
    'configmap/c serverside-applied\nclusterrolebinding.rbac.authorization.k8s.io/b created\nnamespace/default\n',
    '',
  ]);
});

test('without --allow-privileged an init container may not be privileged either', async () => {
  const { run } = await openSandbox();
  await run(`sudo sed -i /--allow-privileged/d ${API_SERVER}; sleep 60`);
  const init = '{"name":"i","image":"busybox","securityContext":{"privileged":true}}';
  const { stderr } = await run(`kubectl run p --image=nginx --overrides='{"spec":{"initContainers":[${init}]}}'`);
  expect(stderr).toContain(
    'spec.initContainers[0].securityContext.privileged: Forbidden: disallowed by cluster policy',
  );
});
