import * as z from 'zod';
import type { Taint } from '../../../kube/api/generated/types.ts';
import { formatTaint } from '../../../kube/api/taints.ts';
import { clauses, likelyTypo, listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { requireNode } from '../target.ts';
import { fitsPattern, taintPatternSchema, taintSchema } from './taint-text.ts';

function includes(taints: readonly Taint[] | undefined, wanted: Taint): boolean {
  return (taints ?? []).map(formatTaint).includes(formatTaint(wanted));
}

function nearMissOf(wanted: Taint, taints: readonly Taint[], { view, start }: Scene): string | undefined {
  const elsewhere = view
    .list('nodes')
    .find(
      ({ metadata, spec }) =>
        includes(spec.taints, wanted) && !includes(start.get('nodes', metadata)?.spec.taints, wanted),
    );
  if (elsewhere) return `The taint is on ${elsewhere.metadata.name}.`;
  const sameKey = taints.filter(({ key }) => key === wanted.key);
  const sameEffect = sameKey.find(({ effect }) => effect === wanted.effect);
  if (sameEffect) return `The value is "${sameEffect.value ?? ''}", not "${wanted.value ?? ''}".`;
  if (sameKey[0]) return `The effect is ${sameKey[0].effect}, not ${wanted.effect}.`;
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
      has && `with ${listed(has.map(formatTaint))}`,
      lacks &&
        `without ${listed(
          lacks.map(({ text }) => text),
          'or',
        )}`,
      only && (has ? 'and no other taint' : 'with no taint'),
    )}`,
  observe({ node, has = [], lacks = [], only }, scene) {
    const taints = requireNode(node, scene).spec.taints ?? [];
    const missing = has.find((wanted) => !includes(taints, wanted));
    const unwanted = taints.some(
      (each) => lacks.some((pattern) => fitsPattern(each, pattern)) || (only && !includes(has, each)),
    );
    return {
      passed: !missing && !unwanted,
      found: `${node} has ${taints.length > 0 ? listed(taints.map(formatTaint)) : 'no taints'}`,
      nearMiss: missing && nearMissOf(missing, taints, scene),
    };
  },
});
