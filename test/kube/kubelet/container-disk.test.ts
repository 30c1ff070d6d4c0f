import { expect, test } from 'vitest';
import { openSandbox } from '../../support/world.ts';

function podMounting(...paths: string[]) {
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'web' },
    spec: {
      nodeName: 'worker-1',
      volumes: paths.map((_, index) => ({ name: `v${index}`, hostPath: { path: `/srv/v${index}` } })),
      containers: [
        {
          name: 'web',
          image: 'nginx',
          volumeMounts: paths.map((mountPath, index) => ({ name: `v${index}`, mountPath })),
        },
      ],
    },
  };
  return `echo '${JSON.stringify(pod)}' | kubectl apply -f -`;
}

test('a mount below a file of the image stops the start', async () => {
  const { run } = await openSandbox();
  await run(podMounting('/etc/passwd/below/it'));
  expect((await run('kubectl get pod web')).stdout).toContain('CreateContainerConfigError');
});

test('a mount within another makes its folders in the outer volume at the start', async () => {
  const { run } = await openSandbox();
  await run(podMounting('/data', '/data/deep/inner'));
  expect((await run('ssh worker-1 ls /srv/v0')).stdout).toBe('deep\n');
});

test('a container keeps the name server of its start, however late it is first looked into', async () => {
  const { run } = await openSandbox();
  await run(podMounting());
  await run(
    `ssh worker-1 "sudo sed -i s/10.96.0.10/10.96.0.99/ /var/lib/kubelet/config.yaml; sudo systemctl restart kubelet"`,
  );
  await run(`kubectl run later --image=nginx --overrides='{"spec":{"nodeName":"worker-1"}}'`);
  expect((await run('kubectl exec web -- grep nameserver /etc/resolv.conf')).stdout).toBe('nameserver 10.96.0.10\n');
  expect((await run('kubectl exec later -- grep nameserver /etc/resolv.conf')).stdout).toBe('nameserver 10.96.0.99\n');
});
