import { expect, test } from 'vitest';
import { named, startServer } from './server.ts';

test('an autoscaler keeps its memory target when it is changed through version 1', () => {
  const { client } = startServer();
  const resource = 'horizontalpodautoscalers.autoscaling';
  const metrics = [
    { type: 'Resource', resource: { name: 'memory', target: { type: 'AverageValue', averageValue: '1Gi' } } },
  ];
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
  const { spec } = client.create(resource, {
    metadata: named('web'),
    spec: { maxReplicas: 2, scaleTargetRef, metrics, behavior: {} },
  });
  client.send({
    verb: 'patch',
    resource,
    version: 'v1',
    ...named('web'),
    patchType: 'merge',
    body: { spec: { maxReplicas: 5 } },
  });
  expect(client.get(resource, named('web')).spec).toEqual({ ...spec, maxReplicas: 5 });
});

test('an Event shows in events.k8s.io under the field names of that group', () => {
  const { client } = startServer();
  const involvedObject = { kind: 'Pod', ...named('web') };
  client.create('events', { metadata: named('web.1'), involvedObject, message: 'Started', count: 2 });
  const found = client.list('events.events.k8s.io', 'default', { fieldSelector: 'regarding.name=web' });
  expect(found).toMatchObject([{ regarding: involvedObject, note: 'Started', deprecatedCount: 2 }]);
});
