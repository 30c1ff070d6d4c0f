import { expect, test } from 'vitest';
import { deployment, named, startServer } from './server.ts';

test('a billion replicas are refused at once, and the Deployment stays as it was', () => {
  const { client } = startServer();
  expect(() => client.create('deployments.apps', deployment(1e9))).toThrow('the trainer stops at 3000 Pods');
  client.create('deployments.apps', deployment(2));
  const body = { spec: { replicas: 1e9 } };
  expect(() =>
    client.send({
      verb: 'patch',
      resource: 'deployments.apps',
      ...named('web'),
      subresource: 'scale',
      patchType: 'merge',
      body,
    }),
  ).toThrow('the trainer stops at 3000 Pods');
  expect(client.get('deployments.apps', named('web')).spec.replicas).toBe(2);
});

test('a value of five megabytes is too large a request', () => {
  const big = { metadata: named('big'), data: { text: 'a'.repeat(5_000_000) } };
  expect(() => startServer().client.create('configmaps', big, { fieldManager: 'kubectl' })).toThrow(
    'Request entity too large: limit is 3145728',
  );
});

test('a webhook configuration is stored, with a warning that it has no effect', () => {
  const { client, warnings } = startServer();
  const resource = 'validatingwebhookconfigurations.admissionregistration.k8s.io';
  client.create(resource, { metadata: { name: 'checks' } });
  expect(client.list(resource)).toHaveLength(1);
  expect(warnings).toEqual([expect.stringMatching(/^not simulated: calls to admission webhooks/)]);
});
