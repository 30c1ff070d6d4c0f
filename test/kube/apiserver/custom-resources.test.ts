import { expect, test } from 'vitest';
import { named, startServer } from './server.ts';

const DEFINITIONS = 'customresourcedefinitions.apiextensions.k8s.io';
const TOOLS = 'tools.ops.example';

function definitionOf(properties: object) {
  const schema = { openAPIV3Schema: { type: 'object', properties: { ...properties } } };
  const versions = [{ name: 'v1', served: true, storage: true, subresources: { status: {} }, schema }];
  return {
    metadata: { name: TOOLS },
    spec: { group: 'ops.example', scope: 'Namespaced', names: { plural: 'tools', kind: 'Tool' }, versions },
  };
}

test('deleting a definition deletes its objects, and waits for their finalizers', () => {
  const { client } = startServer();
  client.create(DEFINITIONS, definitionOf({}));
  client.create(TOOLS, { metadata: named('free') });
  client.create(TOOLS, { metadata: { ...named('held'), finalizers: ['ops.example/keep'] } });
  client.delete(DEFINITIONS, { name: TOOLS });
  expect(client.list(TOOLS).map(({ metadata }) => metadata.name)).toEqual(['held']);
  expect(() => client.create(TOOLS, { metadata: named('late') })).toThrow(
    'create not allowed while custom resource definition is terminating',
  );

  client.patch(TOOLS, named('held'), 'merge', { metadata: { finalizers: null } });
  expect(client.list(DEFINITIONS)).toEqual([]);
  client.create(DEFINITIONS, definitionOf({}));
  expect(client.list(TOOLS)).toEqual([]);
});

test('a new object gets the default status, whatever its manifest says', () => {
  const { client } = startServer();
  client.create(
    DEFINITIONS,
    definitionOf({ status: { type: 'object', default: { phase: 'New' }, properties: { phase: { type: 'string' } } } }),
  );
  const tool = { metadata: named('saw'), status: { phase: 'Done' } };
  expect(client.create(TOOLS, tool)).toMatchObject({ status: { phase: 'New' } });
});

test('a definition with CEL rules says that they are not checked', () => {
  const { client, warnings } = startServer();
  client.create(
    DEFINITIONS,
    definitionOf({ spec: { type: 'object', 'x-kubernetes-validations': [{ rule: 'true' }] } }),
  );
  expect(warnings).toEqual([expect.stringMatching(/^not simulated: CEL rules/)]);
});
