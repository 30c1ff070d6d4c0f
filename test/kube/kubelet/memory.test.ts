import { expect, it } from 'vitest';
import { NGINX, startPod } from '../../support/pods.ts';

it('starts no sandbox in a limit of 128m', async () => {
  const { row, events, why } = await startPod({ ...NGINX, resources: { limits: { memory: '128m' } } });
  expect(await row()).toBe('0/1 ContainerCreating 0');
  expect(events().join('\n')).toMatch(/FailedCreatePodSandBox: .*container init was OOM-killed/);
  expect(why()).toContain('thousandths of a byte');
});

it("tells of an OOM kill in the node's journal, and shows the limit in the cgroup", async () => {
  const command = ['sh', '-c', 'cat /sys/fs/cgroup/memory.max; stress --vm 1 --vm-bytes 100M'];
  const { out, row } = await startPod(
    { name: 'app', image: 'polinux/stress', command, resources: { limits: { memory: '50Mi' } } },
    { nodeName: 'worker-1', restartPolicy: 'Never' },
  );
  expect(await row()).toBe('0/1 OOMKilled 0');
  expect(await out('k logs demo | head -1')).toBe('52428800');
  expect(await out('ssh worker-1 sudo journalctl')).toContain('kernel: Memory cgroup out of memory: Killed process');
});
