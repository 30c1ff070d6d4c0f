import { expect, test } from 'vitest';
import { ADDON_NAMES } from '../../src/world/addons/index.ts';
import { openSandbox } from '../support/world.ts';

test.each([
  ['the standard cluster with all add-ons', { addons: ADDON_NAMES }],
  [
    'an older cluster with two control planes',
    { cluster: { version: 'v1.33.5', hosts: { cp2: { role: 'control-plane' } } } },
  ],
])('all that is stored unchecked for %s is valid', async (_, options) => {
  const { world } = await openSandbox(options);
  const { view, client } = world;
  let checked = 0;
  for (const resource of view.resources()) {
    for (const body of view.list(resource)) {
      const { namespace, name } = body.metadata;
      client.send({ verb: 'update', resource, namespace, name, body, options: { dryRun: true } });
      checked++;
    }
  }
  expect(checked).toBe(view.count());
});

test('validation is back once the world is there', async () => {
  const { world } = await openSandbox();
  expect(() => world.client.create('namespaces', { metadata: { name: 'Not_Valid' } })).toThrow(/is invalid/);
});
