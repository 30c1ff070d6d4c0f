import { expect, test } from 'vitest';
import { NotSimulated } from '../../../src/base/not-simulated.ts';
import { Random } from '../../../src/base/random.ts';
import { ApiError } from '../../../src/kube/api/errors.ts';
import { apiVersionOf, BUILT_IN_TYPES } from '../../../src/kube/api/resource-types.ts';
import { type Shape, shapeOfKind } from '../../../src/kube/api/schema/shapes.ts';
import { startServer } from './server.ts';

const ROUNDS = 8;
const DEPTH = 9;
const SAMPLES: Record<string, unknown[]> = {
  string: ['', 'a', 'Always', 'constructor', '__proto__', 'Container'],
  boolean: [true, false],
  quantity: ['1', '-1', '5Gi'],
  intOrString: [0, 'a', '5%'],
  bytes: ['YQ=='],
  time: [null],
  microTime: [null],
  any: [{}, [], true, null],
};

/** Of the right types, but with any of its fields missing and without any sense. */
function nonsense(shape: Shape, random: Random, depth: number): unknown {
  if (depth === 0) return undefined;
  if (shape.type === 'list') return [nonsense(shape.of, random, depth - 1) ?? null];
  if (shape.type === 'map')
    return { [String(random.pick(SAMPLES.string ?? []))]: nonsense(shape.of, random, depth - 1) };
  if (shape.type !== 'struct') return random.pick(SAMPLES[shape.type] ?? [-1, 0, 1]);
  const fields = [...shape.fields.values()].filter(() => random.fraction() < (shape.fields.size < 8 ? 0.7 : 0.3));
  return Object.fromEntries(fields.map((field) => [field.name, nonsense(field.shape, random, depth - 1)]));
}

test('whatever a manifest holds, the server stores it or refuses it, and never breaks', () => {
  const { client } = startServer();
  const random = new Random(1);
  const faults = new Set<unknown>();
  for (const type of BUILT_IN_TYPES.filter(({ verbs }) => verbs.includes('patch'))) {
    const identity = { apiVersion: apiVersionOf(type), kind: type.kind };
    const shape = shapeOfKind(identity);
    const target = {
      resource: type.key,
      version: type.version,
      namespace: 'default',
      options: { fieldManager: 'kubectl' },
    };
    for (let round = 0; shape && round < ROUNDS; round++) {
      const body = { ...(nonsense(shape, random, DEPTH) as object), ...identity, metadata: { name: 'a' } };
      try {
        client.send(
          round % 2
            ? { ...target, verb: 'patch', name: 'a', patchType: 'apply', body }
            : { ...target, verb: 'create', body },
        );
      } catch (error) {
        if (!(error instanceof ApiError || error instanceof NotSimulated))
          faults.add((error as Error).stack?.split('\n', 3).join('\n'));
      }
    }
  }
  expect([...faults]).toEqual([]);
});
