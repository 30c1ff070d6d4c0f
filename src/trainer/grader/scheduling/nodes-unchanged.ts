import { difference } from 'es-toolkit';
import * as z from 'zod';
import type { Node } from '../../../kube/api/generated/types.ts';
import { formatTaint } from '../../../kube/api/taints.ts';
import { listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import { requireNode } from '../target.ts';

const ASPECTS = {
  taints: (node: Node): string[] => (node.spec.taints ?? []).map((taint) => `the taint ${formatTaint(taint)}`),
  labels: (node: Node): string[] =>
    Object.entries(node.metadata.labels ?? {}).map(([key, value]) => `the label ${key}=${value}`),
};

export const nodesUnchanged = defineProbe({
  name: 'nodesUnchanged',
  summary: 'The nodes have the taints and labels that they had at the start. A cordon shows as a taint.',
  schema: z.strictObject({
    keep: oneOrMore(z.enum(['taints', 'labels'])).default(['taints', 'labels']),
    except: oneOrMore(z.string()).default([]).describe('Nodes that may change.'),
    allow: z.enum(['adding', 'removing']).optional(),
  }),
  wanted({ keep, except, allow }) {
    const nodes = except.length > 0 ? `the nodes other than ${listed(except)}` : 'the nodes';
    if (allow) return `no ${listed(keep, 'or')} ${allow === 'adding' ? 'removed from' : 'added to'} ${nodes}`;
    return `the ${listed(keep)} of ${nodes} as at the start`;
  },
  observe({ keep, except, allow }, scene) {
    const marksOf = (node: Node): string[] => keep.flatMap((aspect) => ASPECTS[aspect](node));
    const changes = scene.start.list('nodes').flatMap((node) => {
      const { name } = node.metadata;
      if (except.includes(name)) return [];
      const [before, after] = [marksOf(node), marksOf(requireNode(name, scene))];
      const lost = allow === 'removing' ? [] : difference(before, after);
      const gained = allow === 'adding' ? [] : difference(after, before);
      return [...lost.map((mark) => `${name} lost ${mark}`), ...gained.map((mark) => `${name} gained ${mark}`)];
    });
    return { passed: changes.length === 0, found: changes.join('; ') || 'no such change' };
  },
});
