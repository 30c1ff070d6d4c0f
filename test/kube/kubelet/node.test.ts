import { describe, expect, it } from 'vitest';
import type { Container } from '../../../src/kube/api/generated/types.ts';
import type { Machine } from '../../../src/machine/machine.ts';
import { manifestOf, NGINX, script, startPod } from '../../support/pods.ts';

async function onWorker(container: Container = NGINX, more = {}) {
  const sandbox = await startPod(container, { nodeName: 'worker-1', ...more });
  const condition = (type: string) =>
    sandbox.world.view.get('nodes', { name: 'worker-1' })?.status.conditions?.find((each) => each.type === type);
  return { ...sandbox, condition, machine: sandbox.world.machines.get('worker-1') as Machine };
}

describe('a kubelet', () => {
  it('is missed after 50 seconds, and mends its node and Pods when it is back', async () => {
    const { machine, run, condition, pod, out, row } = await onWorker();
    machine.services.stop('kubelet');
    await run('sleep 50');
    expect(condition('Ready')?.status).toBe('Unknown');
    expect(await out('k logs demo')).toContain('connection refused');
    machine.services.start('kubelet');
    await run('sleep 1');
    expect(condition('Ready')?.status).toBe('True');
    expect(pod().status.conditions?.find(({ type }) => type === 'Ready')?.status).toBe('True');
    expect(await row()).toBe('1/1 Running 0');
  });

  it('leaves a deleted Pod Terminating while it is stopped', async () => {
    const { world, machine, run, row, pod } = await onWorker();
    machine.services.stop('kubelet');
    world.client.delete('pods', pod().metadata);
    await run('sleep 40');
    expect(await row()).toBe('1/1 Terminating 0');
    machine.services.start('kubelet');
    await world.settle();
    expect(pod()).toBeUndefined();
  });

  it('forgets all back-off when it restarts', async () => {
    const { world, machine, run, row } = await onWorker(script('exit 1'));
    await run('sleep 100');
    machine.services.restart('kubelet');
    await world.settle();
    expect(await row()).toBe('0/1 CrashLoopBackOff 6');
  });

  it('restarts containers after a reboot, and one that was removed', async () => {
    const { world, machine, run, row, pod } = await onWorker();
    await run('sleep 60');
    machine.reboot();
    await world.settle();
    expect(pod().status.containerStatuses?.[0]?.lastState?.terminated).toMatchObject({
      reason: 'Unknown',
      exitCode: 255,
    });
    const listed = () => world.agent.containersOn('worker-1').filter(({ name }) => name === 'app');
    for (const container of listed()) container.remove();
    expect(listed()).toEqual([]);
    await run('sleep 10');
    expect(await row()).toBe('1/1 Running 2');
  });

  it('is not ready without a network plugin', async () => {
    const { world, machine, condition } = await onWorker();
    machine.files.remove('/etc/cni/net.d');
    await world.settle();
    expect(condition('Ready')).toMatchObject({
      status: 'False',
      message: expect.stringContaining('cni plugin not initialized'),
    });
  });

  it('evicts Pods from a full disk, and spares the critical ones', async () => {
    const { world, machine, run, condition, pod } = await onWorker();
    machine.files.allocate('/var/tmp/big', machine.disk().available - 2 ** 20);
    await run('sleep 60');
    expect(condition('DiskPressure')?.status).toBe('True');
    expect(world.view.podsOn('worker-1').filter(({ status }) => status.reason === 'Evicted')).toHaveLength(1);
    expect(pod().status).toMatchObject({ phase: 'Failed', reason: 'Evicted' });
    machine.files.remove('/var/tmp/big');
    await world.settle();
    expect(condition('DiskPressure')?.status).toBe('False');
  });

  it('evicts a Pod that takes all the memory', async () => {
    const hog = { name: 'app', image: 'polinux/stress', command: ['stress', '--vm', '1', '--vm-bytes', '4G'] };
    const { run, condition, pod } = await onWorker(hog);
    expect(condition('MemoryPressure')?.status).toBe('True');
    await run('sleep 10');
    expect(pod().status.message).toContain('The node was low on resource: memory.');
    expect(condition('MemoryPressure')?.status).toBe('False');
  });

  it('refuses a Pod that names the node but does not fit it', async () => {
    expect(await (await onWorker({ ...NGINX, resources: { requests: { cpu: '3' } } })).row()).toBe('0/1 OutOfcpu 0');
    expect(await (await onWorker(NGINX, { nodeSelector: { disk: 'ssd' } })).row()).toBe('0/1 NodeAffinity 0');
  });

  it('keeps logs under /var/log/pods', async () => {
    const { machine, pod } = await onWorker(script('echo hi; sleep 60'));
    const path = `/var/log/pods/default_demo_${pod().metadata.uid}/app/0.log`;
    expect(machine.files.read(path)).toBe('2026-03-02T09:00:00.000000000Z stdout F hi\n');
  });
});

describe('a static Pod', () => {
  const PATH = '/etc/kubernetes/manifests/web.yaml';

  it('follows its file, and outlives the deletion of its mirror', async () => {
    const { world, machine, row, out } = await onWorker();
    const mirror = { namespace: 'default', name: 'web-worker-1' };
    machine.files.write(PATH, manifestOf({ containers: [NGINX] }, 'web'), { parents: true });
    await world.settle();
    world.client.delete('pods', mirror);
    await world.settle();
    expect(await row(mirror.name)).toBe('1/1 Running 0');
    machine.files.write(PATH, manifestOf({ containers: [script('echo second; sleep 60')] }, 'web'));
    await world.settle();
    expect(await out(`k logs ${mirror.name}`)).toBe('second');
    machine.files.remove(PATH);
    await world.settle();
    expect(world.view.get('pods', mirror)).toBeUndefined();
  });

  it('is passed over, with a line in the journal, where its file is no Pod', async () => {
    const { world, machine } = await onWorker();
    machine.files.write(PATH, 'metadata: {name: web}\n', { parents: true });
    await world.settle();
    expect(machine.journal.entries('kubelet').at(-1)?.text).toContain('Could not process manifest file');
  });
});
