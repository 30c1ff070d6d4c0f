import { expect, test } from 'vitest';
import { openSandbox } from '../support/world.ts';

const install = (minor: string, packages: string) =>
  `sudo sed -i -E 's/v1\\.[0-9]+/v${minor}/' /etc/apt/sources.list.d/kubernetes.list; sudo apt-get update
  sudo apt-get install -y --allow-change-held-packages --allow-downgrades ${packages}`;

test('in the middle of an upgrade, kubectl, the server and each kubelet are their own version', async () => {
  const { run } = await openSandbox({ cluster: { version: 'v1.34.3' } });
  await run(`${install('1.35', 'kubeadm=1.35.5-1.1')}; sudo kubeadm upgrade apply -y v1.35.5`);
  await run('kubectl run web --image=nginx:1.27');
  expect((await run('kubectl get serviceaccounts')).stdout).toMatch(/^NAME +AGE\n/);
  expect((await run('kubectl get pods -o kyaml')).stderr).toContain('unable to match a printer');
  expect((await run('kubectl events')).stdout).toContain('Started container web');

  await run(
    `ssh worker-1 "${install('1.35', '{kubeadm,kubelet}=1.35.5-1.1')}; sudo systemctl restart kubelet"; sleep 60`,
  );
  expect((await run('kubectl get node worker-1')).stdout).toContain('NotReady');
  await run("ssh root@worker-1 'kubeadm upgrade node; systemctl restart kubelet'; sleep 20");
  expect((await run('kubectl get node worker-1')).stdout).toMatch(/ Ready .* v1.35.5/);
});

test('kubectl warns when it is more than one minor release from the server', async () => {
  const { run } = await openSandbox({ cluster: { version: 'v1.37.3' } });
  await run(install('1.36', 'kubectl=1.36.5-1.1'));
  expect((await run('kubectl version')).stderr).toBe('');
  await run(install('1.35', 'kubectl=1.35.5-1.1'));
  expect((await run('kubectl version')).stderr).toBe(
    'Warning: version difference between client (1.35) and server (1.37) exceeds the supported minor version skew of +/-1\n',
  );
});

test('a range that was allowed before an upgrade does not stop a later edit', async () => {
  const { run } = await openSandbox({ cluster: { version: 'v1.35.5' } });
  const ranges = (list: string) => `kubectl patch service web -p '{"spec":{"loadBalancerSourceRanges":[${list}]}}'`;
  await run(`kubectl create service loadbalancer web --tcp=80; ${ranges('"10.0.0.1/8"')}`);
  await run(`${install('1.36', 'kubeadm=1.36.5-1.1')}; sudo kubeadm upgrade apply -y v1.36.5`);
  expect((await run(ranges('"10.0.0.1/8","192.0.2.0/24"'))).status).toBe(0);
  expect((await run(ranges('"10.0.0.2/8"'))).stderr).toContain('must not have bits set beyond the prefix length');
});
