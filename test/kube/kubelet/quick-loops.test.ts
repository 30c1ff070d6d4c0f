import { describe, expect, it } from 'vitest';
import { script, startPod } from '../../support/pods.ts';
import { openSandbox } from '../../support/world.ts';

const AUTOSCALED = `k create deployment php --image=registry.k8s.io/hpa-example
k set resources deployment php --requests=cpu=200m --limits=cpu=500m
k expose deployment php --port=80
k autoscale deployment php --cpu=50% --min=1 --max=20`;

async function underLoad(loop: string) {
  const sandbox = await openSandbox({ addons: ['metrics-server'] });
  await sandbox.run(`${AUTOSCALED}\nk run load --image=busybox:1.28 -- sh -c '${loop}'`);
  const replicas = async () => (await sandbox.run("k get hpa php -o jsonpath='{.status.currentReplicas}'")).stdout;
  return { ...sandbox, replicas };
}

describe('a quick loop in a container', () => {
  it('holds an autoscaler up without a sleep, for as long as it runs', async () => {
    const { run, replicas } = await underLoad('while true; do wget -q -O- http://php; done');
    await run('sleep 900');
    expect(await replicas()).toBe('10');
    await run('k delete pod load --now; sleep 400');
    expect(await replicas()).toBe('1');
  });

  it('leaves the same world whether time jumps or ticks', async () => {
    const after = async (step: number) => {
      const { world, run } = await underLoad('while sleep 0.01; do wget -q -O- http://php; done');
      for (let passed = 0; passed < 120_000; passed += step) await world.advanceTo(world.clock.now() + step);
      return (await run('k get hpa,pods; k top pods; k logs load --timestamps')).stdout;
    };
    expect(await after(1000)).toBe(await after(120_000));
  });

  it('counts to its end at once, and says so when it is thinned out', async () => {
    const count = 'i=0; while [ $i -lt 5000 ]; do i=$((i+1)); done; echo $i; while :; do i=0; done';
    const { out } = await startPod(script(count));
    expect(await out('k logs demo')).toMatch(/^5000\nnot simulated: each turn of a loop this quick;/);
  });
});
