import { describe, expect, test } from 'vitest';
import { conditionOf } from '../../../src/kube/api/objects.ts';
import { Pacing } from '../../../src/kube/controllers/autoscaler/pacing.ts';
import { named, openCluster } from './support.ts';

const BUSY = { image: 'polinux/stress', command: ['stress', '--cpu', '1'] };

async function autoscale(replicas: number, container: object, spec: object = {}) {
  const cluster = await openCluster({ addons: ['metrics-server'] });
  const labels = { app: 'web' };
  const template = { metadata: { labels }, spec: { containers: [{ name: 'app', image: 'nginx', ...container }] } };
  const metadata = { name: 'web' };
  const target = { apiVersion: 'apps/v1', kind: 'Deployment' };
  await cluster.apply({ ...target, metadata, spec: { replicas, selector: { matchLabels: labels }, template } });
  await cluster.apply({
    apiVersion: 'autoscaling/v2',
    kind: 'HorizontalPodAutoscaler',
    metadata,
    spec: { scaleTargetRef: { ...target, ...metadata }, maxReplicas: 6, ...spec },
  });
  const condition = (type: string) =>
    conditionOf(cluster.view.get('horizontalpodautoscalers.autoscaling', named('web'))?.status, type);
  return { ...cluster, condition };
}

const resources = { requests: { cpu: '100m' }, limits: { cpu: '200m' } };

describe('an autoscaler', () => {
  test('adds replicas under load, up to its maximum', async () => {
    const { sh, pods, condition, messages } = await autoscale(1, { resources, ...BUSY });
    await sh('sleep 90');
    expect(pods()).toHaveLength(6);
    expect(condition('ScalingLimited')?.reason).toBe('TooManyReplicas');
    expect(messages('SuccessfulRescale').at(-1)).toBe(
      'New size: 6; reason: cpu resource utilization (percentage of request) above target',
    );
  });

  test('waits five minutes before it takes idle replicas away', async () => {
    const { sh, pods, condition } = await autoscale(4, { resources }, { minReplicas: 2 });
    await sh('sleep 290');
    expect(pods()).toHaveLength(4);
    expect(condition('AbleToScale')?.reason).toBe('ScaleDownStabilized');
    await sh('sleep 40');
    expect(pods()).toHaveLength(2);
  });

  test('follows a shorter stabilisation window', async () => {
    const { sh, pods } = await autoscale(
      4,
      { resources },
      { behavior: { scaleDown: { stabilizationWindowSeconds: 30 } } },
    );
    await sh('sleep 60');
    expect(pods()).toHaveLength(1);
  });

  test('cannot work out utilisation without a request', async () => {
    const { sh, condition } = await autoscale(1, {});
    await sh('sleep 45');
    expect(condition('ScalingActive')?.message).toContain('missing request for cpu in container app of Pod web-');
  });
});

test('of several policies the boldest counts, as in the example of the documentation', () => {
  const policies = [
    { type: 'Pods', value: 4, periodSeconds: 60 },
    { type: 'Percent', value: 10, periodSeconds: 60 },
  ];
  const spec = {
    scaleTargetRef: { kind: 'Deployment', name: 'web' },
    maxReplicas: 100,
    behavior: { scaleDown: { policies } },
  };
  const pacing = new Pacing(80, 0);
  expect(pacing.limit(spec, 80, 10, 0)).toEqual({ replicas: 72, reason: 'ScaleDownLimit' });
  pacing.noteChange(-8, 0);
  expect(pacing.limit(spec, 72, 10, 30_000).replicas).toBe(72);
  expect(pacing.limit(spec, 72, 10, 60_000).replicas).toBe(64);
  expect(pacing.limit(spec, 30, 10, 60_000).replicas).toBe(26);
});
