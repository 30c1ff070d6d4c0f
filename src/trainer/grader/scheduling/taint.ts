import * as z from 'zod';
import { getKey } from '../../../base/json.ts';
import type { Node, Taint } from '../../../kube/api/generated/types.ts';
import { formatTaint } from '../../../kube/api/taints.ts';
import { clauses, likelyTypo, listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { requireNode } from '../target.ts';
import { fitsPattern, taintPatternSchema, taintSchema } from './taint-text.ts';

function includes(taints: readonly Taint[] | undefined, wanted: Taint): boolean {
  return (taints ?? []).map(formatTaint).includes(formatTaint(wanted));
}

function nearMissOf(wanted: Taint, node: Node, { view, start }: Scene): string | undefined {
  const { taints = [] } = node.spec;
  const elsewhere = view
    .list('nodes')
    .find(
      ({ metadata, spec }) =>
        includes(spec.taints, wanted) && !includes(start.get('nodes', metadata)?.spec.taints, wanted),
    );
  if (elsewhere) return `The taint is on ${elsewhere.metadata.name}.`;
  const sameKey = taints.filter(({ key }) => key === wanted.key);
  const sameEffect = sameKey.find(({ effect }) => effect === wanted.effect);
  if (sameEffect && !wanted.value) return `The taint has the value "${sameEffect.value}", and should have none.`;
  if (sameEffect) return `The value is "${sameEffect.value ?? ''}", not "${wanted.value ?? ''}".`;
  if (sameKey[0]) return `The effect is ${sameKey[0].effect}, not ${wanted.effect}.`;
  if (taints.some(({ key, value }) => key === wanted.value && value === wanted.key)) {
    return 'The key and the value are swapped.';
  }
  const hasLabel = (each?: Node): boolean => getKey(each?.metadata.labels, wanted.key) !== undefined;
  if (hasLabel(node) && !hasLabel(start.get('nodes', node.metadata))) {
    return `It has a label ${wanted.key}, but a label is not a taint.`;
  }
  const typo = likelyTypo(
    wanted.key,
    taints.map(({ key }) => key),
  );
  return typo && `The key is ${typo}, not ${wanted.key}.`;
}

export const taint = defineProbe({
  name: 'taint',
  summary: 'A node has, or lacks, some taints.',
  schema: z
    .strictObject({
      node: z.string(),
      has: oneOrMore(taintSchema).optional(),
      lacks: oneOrMore(taintPatternSchema).optional().describe('A part that is left out stands for any.'),
      only: z.boolean().optional().describe('It has no taints but those under `has`.'),
    })
    .refine(({ has, lacks, only }) => has || lacks || only, 'needs has, lacks or only'),
  wanted: ({ node, has, lacks, only }) =>
    `${node} ${clauses(
      has && `with the taint ${listed(has.map(formatTaint))}`,
      lacks &&
        `without ${listed(
          lacks.map(({ text }) => text),
          'or',
        )}`,
      only && (has ? 'and no other taint' : 'with no taint'),
    )}`,
  observe({ node, has = [], lacks = [], only }, scene) {
    const subject = requireNode(node, scene);
    const { taints = [] } = subject.spec;
    const missing = has.find((wanted) => !includes(taints, wanted));
    const unwanted = taints.some(
      (each) => lacks.some((pattern) => fitsPattern(each, pattern)) || (only && !includes(has, each)),
    );
    return {
      passed: !missing && !unwanted,
      found: `${node} has ${taints.length > 0 ? listed(taints.map(formatTaint)) : 'no taints'}`,
      nearMiss: missing && nearMissOf(missing, subject, scene),
    };
  },
});
