import { expect, test } from 'vitest';
import { isPodReady } from '../../../src/kube/api/pods.ts';
import { openCluster } from './support.ts';

function workload(kind: string, spec: object, container: object = {}) {
  const labels = { app: 'web' };
  const template = {
    metadata: { labels },
    spec: { ...spec, containers: [{ name: 'app', image: 'nginx', ...container }] },
  };
  return {
    apiVersion: 'apps/v1',
    kind,
    metadata: { name: 'web' },
    spec: { selector: { matchLabels: labels }, template },
  };
}

const FLEETING = { tolerations: [{ key: 'stop', operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 0 }] };

test.each([
  ['Deployment', { nodeName: 'worker-1' }],
  ['Deployment', { ...FLEETING, nodeSelector: { 'kubernetes.io/hostname': 'worker-1' } }],
  ['StatefulSet', { nodeName: 'worker-1' }],
  ['DaemonSet', { ...FLEETING, nodeSelector: { 'kubernetes.io/hostname': 'worker-1' } }],
])('a %s whose Pods are evicted on arrival keeps trying, and recovers when the taint goes', async (kind, spec) => {
  const { sh, apply, pods, messages } = await openCluster();
  await sh('kubectl taint node worker-1 stop=now:NoExecute');
  await apply(workload(kind, spec));
  await sh('sleep 60');
  expect(messages('TaintManagerEviction').length).toBeGreaterThan(3);
  expect(pods().filter(isPodReady)).toEqual([]);
  await sh('kubectl taint node worker-1 stop-; sleep 31');
  expect(pods().filter(isPodReady)).toHaveLength(1);
});

test('a Deployment pinned to a node that is too small leaves a trail of refused Pods', async () => {
  const { sh, apply, pods } = await openCluster();
  await apply(workload('Deployment', { nodeName: 'worker-1' }, { resources: { requests: { cpu: '8' } } }));
  await sh('sleep 60');
  expect(pods().filter(({ status }) => status.reason === 'OutOfcpu').length).toBeGreaterThan(2);
  expect(pods().filter(isPodReady)).toEqual([]);
});
