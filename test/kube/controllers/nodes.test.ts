import { assert, describe, expect, test } from 'vitest';
import { conditionOf } from '../../../src/kube/api/objects.ts';
import { forecastEviction } from '../../../src/kube/controllers/nodes/eviction-forecast.ts';
import { named, openCluster } from './support.ts';

async function withWebOnWorker() {
  const cluster = await openCluster();
  await cluster.sh('kubectl cordon worker-2; kubectl create deploy web --image=nginx; kubectl uncordon worker-2');
  function node() {
    const found = cluster.view.get('nodes', { name: 'worker-1' });
    assert(found);
    return found;
  }
  const taints = () => node().spec.taints?.map(({ key, effect }) => `${key}:${effect}`);
  const places = () =>
    cluster
      .pods()
      .map(({ spec, metadata }) => `${spec.nodeName}${metadata.deletionTimestamp ? ' terminating' : ''}`)
      .sort();
  return { ...cluster, node, taints, places };
}

const kubelet = (verb: string) => `ssh worker-1 sudo systemctl ${verb} kubelet`;

describe('a node whose kubelet stops', () => {
  test('is Unknown and tainted after 50 seconds, and its Pods are not ready', async () => {
    const { sh, view, node, taints } = await withWebOnWorker();
    await sh(`${kubelet('stop')}; sleep 45`);
    expect(conditionOf(node().status, 'Ready')?.status).toBe('True');
    await sh('sleep 10');
    expect(conditionOf(node().status, 'Ready')).toMatchObject({ status: 'Unknown', reason: 'NodeStatusUnknown' });
    expect(taints()).toEqual(['node.kubernetes.io/unreachable:NoSchedule', 'node.kubernetes.io/unreachable:NoExecute']);
    expect(view.get('deployments.apps', named('web'))?.status.readyReplicas).toBeUndefined();
  });

  test('loses its Pods five minutes later, as forecast, but they end only when it is back', async () => {
    const { sh, world, pods, node, taints, places } = await withWebOnWorker();
    await sh(`${kubelet('stop')}; sleep 100`);
    const [forecast] = pods().map((pod) => forecastEviction(pod, node(), world.clock.now()));
    assert(forecast);
    expect(forecast).toMatchObject({ taint: { key: 'node.kubernetes.io/unreachable' }, seconds: 300 });
    await world.advanceTo(forecast.at - 1000);
    expect(places()).toEqual(['worker-1']);
    await sh('sleep 2');
    expect(places()).toEqual(['worker-1 terminating', 'worker-2']);
    await sh(`${kubelet('start')}; sleep 5`);
    expect(places()).toEqual(['worker-2']);
    expect(taints()).toBeUndefined();
  });

  test('keeps its Pods if it is back in time', async () => {
    const { sh, view, places } = await withWebOnWorker();
    await sh(`${kubelet('stop')}; sleep 200; ${kubelet('start')}; sleep 400`);
    expect(places()).toEqual(['worker-1']);
    expect(view.get('deployments.apps', named('web'))?.status.readyReplicas).toBe(1);
  });

  test('is cleared of its Pods once it is marked out of service', async () => {
    const { sh, places } = await withWebOnWorker();
    await sh(`${kubelet('stop')}; sleep 60`);
    await sh('kubectl taint node worker-1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute; sleep 30');
    expect(places()).toEqual(['worker-2']);
  });
});

test('the Pods of a deleted node are collected within a minute', async () => {
  const { sh, view, places } = await withWebOnWorker();
  await sh('kubectl delete node worker-1; sleep 61');
  expect(places()).toEqual(['worker-2']);
  expect(view.podsOn('worker-1')).toEqual([]);
});

test('a Node that no kubelet speaks for gets a Pod range, and is unreachable after a minute', async () => {
  const { sh, apply, view } = await openCluster();
  await apply({ apiVersion: 'v1', kind: 'Node', metadata: { name: 'ghost' } });
  await sh('sleep 61');
  const ghost = view.get('nodes', { name: 'ghost' });
  expect(ghost?.spec.podCIDR).toBe('10.244.3.0/24');
  expect(conditionOf(ghost?.status, 'Ready')).toMatchObject({ status: 'Unknown', reason: 'NodeStatusNeverUpdated' });
});

test('events are forgotten after an hour, but a Pod that still waits is reported again', async () => {
  const { sh, messages } = await openCluster();
  await sh(
    `kubectl run fits --image=nginx; kubectl run waits --image=nginx --overrides='{"spec":{"nodeSelector":{"a":"b"}}}'`,
  );
  await sh('sleep 3700');
  expect(messages('Scheduled')).toEqual([]);
  expect(messages('FailedScheduling')).toHaveLength(1);
});

test('a Pod that only taints keep out is not tried again until a node would take it', async () => {
  const { sh, pods, messages } = await openCluster();
  await sh('kubectl taint node worker-1 worker-2 env=prod:NoSchedule; kubectl run web --image=nginx');
  await sh('kubectl taint node worker-1 env=test:NoSchedule --overwrite; kubectl taint node worker-1 env-');
  expect(messages('FailedScheduling')).toHaveLength(1);
  expect(pods()[0]?.spec.nodeName).toBe('worker-1');
});
