import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../../../src/base/json.ts';
import { threeWayPatch, twoWayPatch } from '../../../src/kube/api/patch/diff.ts';
import { jsonPatch } from '../../../src/kube/api/patch/json-patch.ts';
import { mergePatch } from '../../../src/kube/api/patch/merge-patch.ts';
import { PatchError } from '../../../src/kube/api/patch/patch-error.ts';
import { strategicPatch } from '../../../src/kube/api/patch/strategic-patch.ts';
import { shapeNamed } from '../../../src/kube/api/schema/shapes.ts';

const RUNS = { seed: 1, numRuns: 60 };
const POD = shapeNamed('core/v1.Pod');

const key = fc.constantFrom('a', 'b', 'c', 'a/b', '~', 'constructor');
const { document } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.integer(),
    fc.string(),
    fc.array(fc.integer(), { maxLength: 3 }),
    tie('document'),
  ),
  document: fc.dictionary(key, tie('value'), { noNullPrototype: true }).map(deepFreeze),
}));

const word = fc.constantFrom('a', 'b', 'c', 'd');
const plain = { noNullPrototype: true };
const named = <T extends { name: string }>(item: fc.Arbitrary<T>) =>
  fc.uniqueArray(item, { selector: ({ name }) => name, minLength: 1, maxLength: 4 });
const container = fc.record(
  { name: word, image: word, args: fc.array(word), env: named(fc.record({ name: word, value: word }, plain)) },
  { ...plain, requiredKeys: ['name'] },
);
const pod = fc
  .tuple(fc.dictionary(word, word, plain), fc.uniqueArray(word, { minLength: 1 }), named(container))
  .map(([labels, finalizers, containers]) => deepFreeze({ metadata: { labels, finalizers }, spec: { containers } }));

describe('a merge patch', () => {
  test('turns any document into any other', () => {
    fc.assert(
      fc.property(document, document, (from, to) => {
        expect(JSON.parse(JSON.stringify(mergePatch(from, twoWayPatch(from, to))))).toEqual(to);
      }),
      RUNS,
    );
  });

  test('changes nothing the second time', () => {
    fc.assert(
      fc.property(document, document, (target, patch) => {
        const once = mergePatch(target, patch);
        expect(mergePatch(once, patch)).toEqual(once);
      }),
      RUNS,
    );
  });

  test('takes __proto__ as data', () => {
    expect(JSON.stringify(mergePatch({}, JSON.parse('{"__proto__":{"a":1}}')))).toBe('{"__proto__":{"a":1}}');
  });
});

describe('a strategic patch', () => {
  test('turns any Pod into any other, with its lists in order', () => {
    fc.assert(
      fc.property(pod, pod, (from, to) => {
        expect(strategicPatch(from, twoWayPatch(from, to, POD), POD)).toEqual(to);
      }),
      RUNS,
    );
  });

  test('of an apply keeps the container that someone else added', () => {
    const injected = { name: 'injected', image: 'proxy' };
    fc.assert(
      fc.property(pod, pod, (applied, wanted) => {
        const live = { ...applied, spec: { containers: [...applied.spec.containers, injected] } };
        const { spec } = strategicPatch(live, threeWayPatch(applied, wanted, live, POD), POD) as typeof live;
        expect(spec.containers).toContainEqual(injected);
        expect(spec.containers.filter(({ name }) => name !== injected.name)).toEqual(wanted.spec.containers);
      }),
      RUNS,
    );
  });
});

describe('a JSON patch', () => {
  const pointerTo = (name: string) => `/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`;

  test('finds what it has added, and can take it away again', () => {
    fc.assert(
      fc.property(document, key, fc.integer(), (target, name, value) => {
        const path = pointerTo(name);
        const { [name]: _, ...rest } = target as Record<string, unknown>;
        expect(
          jsonPatch(target, [
            { op: 'add', path, value },
            { op: 'test', path, value },
            { op: 'remove', path },
          ]),
        ).toEqual(rest);
      }),
      RUNS,
    );
  });

  test('fails only with an error of its own', () => {
    const path = fc
      .array(fc.oneof(key, fc.constantFrom('0', '-', '9', '__proto__')), { maxLength: 3 })
      .map((steps) => steps.map(pointerTo).join(''));
    const op = fc.constantFrom('add', 'remove', 'replace', 'move', 'copy', 'test', 'merge');
    const operation = fc.record({ op, path, from: path, value: document }, { requiredKeys: [] });
    fc.assert(
      fc.property(document, fc.array(operation, { maxLength: 3 }), (target, operations) => {
        try {
          jsonPatch(target, operations);
        } catch (error) {
          expect(error).toBeInstanceOf(PatchError);
        }
      }),
      RUNS,
    );
  });
});
