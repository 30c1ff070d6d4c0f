import { expect, test } from 'vitest';
import { deployment, named, startServer } from './server.ts';

function startApplying() {
  const { client, clock } = startServer();
  const apply = (fieldManager: string, data: object) =>
    client.patch(
      'configmaps',
      named('app'),
      'apply',
      { apiVersion: 'v1', kind: 'ConfigMap', metadata: named('app'), data },
      { fieldManager },
    );
  return { client, clock, apply };
}

test('a field stays for as long as one manager applies it', () => {
  const { apply } = startApplying();
  apply('one', { shared: 'yes', own: '1' });
  apply('two', { shared: 'yes' });
  expect(apply('one', { other: '2' }).data).toEqual({ shared: 'yes', other: '2' });
  expect(apply('two', { last: '3' }).data).toEqual({ other: '2', last: '3' });
});

test('applying the same manifest later writes nothing', () => {
  const { apply, clock } = startApplying();
  const first = apply('one', { a: 'b' });
  clock.stepTowards(clock.now() + 60_000);
  expect(apply('one', { a: 'b' })).toBe(first);
});

test('what was there before anyone applied has an owner too', () => {
  const { client } = startServer();
  client.create('deployments.apps', deployment(1));
  expect(() =>
    client.patch('deployments.apps', named('web'), 'apply', deployment(2), { fieldManager: 'kubectl' }),
  ).toThrow('Apply failed with 1 conflict: conflict with "before-first-apply" using apps/v1: .spec.replicas');
});
