import { describe, expect, test } from 'vitest';
import { named, startServer } from './server.ts';

function withPod(resources = {}) {
  const { client } = startServer();
  const spec = { nodeName: 'worker-1', containers: [{ name: 'web', image: 'nginx', resources }] };
  const pod = client.create('pods', { metadata: { ...named('web'), labels: { app: 'web' } }, spec });
  const patch = (subresource: string, change: object) =>
    client.send<typeof pod>({
      verb: 'patch',
      resource: 'pods',
      ...named('web'),
      subresource,
      patchType: 'strategic',
      body: { spec: change },
    });
  return { client, pod, patch };
}

describe('resizing a Pod', () => {
  const requesting = (requests: object) => ({ containers: [{ name: 'web', image: 'httpd', resources: { requests } }] });

  test('changes its resources and nothing else', () => {
    const { spec, metadata } = withPod({ requests: { cpu: '100m' } }).patch('resize', requesting({ cpu: '200m' }));
    expect(spec.containers[0]).toMatchObject({ image: 'nginx', resources: { requests: { cpu: '200m' } } });
    expect(metadata.generation).toBe(2);
  });

  test('cannot change its class, or anything but CPU and memory', () => {
    expect(() => withPod().patch('resize', requesting({ cpu: '1' }))).toThrow(
      'Pod QOS Class may not change as a result of resizing',
    );
    expect(() => withPod().patch('resize', requesting({ 'ephemeral-storage': '1Gi' }))).toThrow(
      'only cpu and memory resources are mutable',
    );
  });
});

test('an ephemeral container can be added, but never changed', () => {
  const { patch } = withPod();
  const debugging = (image: string) =>
    patch('ephemeralcontainers', { ephemeralContainers: [{ name: 'debug', image }] });
  expect(debugging('busybox').spec.ephemeralContainers).toMatchObject([{ name: 'debug', imagePullPolicy: 'Always' }]);
  expect(() => debugging('alpine')).toThrow('existing ephemeral containers "debug" may not be changed');
});

test('an eviction waits for the disruption budget, and then spends it', () => {
  const { client, pod } = withPod();
  const budgets = 'poddisruptionbudgets.policy';
  client.modifyStatus('pods', pod, ({ status }) =>
    Object.assign(status, { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] }),
  );
  const budget = client.create(budgets, {
    metadata: named('web'),
    spec: { minAvailable: 1, selector: { matchLabels: { app: 'web' } } },
  });
  const evict = () =>
    client.send({
      verb: 'create',
      resource: 'pods',
      ...named('web'),
      subresource: 'eviction',
      body: { metadata: named('web') },
    });
  expect(evict).toThrow("Cannot evict pod as it would violate the pod's disruption budget.");

  client.modifyStatus(budgets, budget, ({ status }) =>
    Object.assign(status, { observedGeneration: 1, disruptionsAllowed: 1 }),
  );
  evict();
  expect(client.get('pods', named('web')).metadata.deletionGracePeriodSeconds).toBe(30);
  expect(client.get(budgets, named('web')).status.disruptionsAllowed).toBe(0);
});
