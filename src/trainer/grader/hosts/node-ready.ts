import * as z from 'zod';
import { hasCondition } from '../../../kube/api/objects.ts';
import { listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import { requireNode } from '../target.ts';

export const nodeReady = defineProbe({
  name: 'nodeReady',
  summary: 'Some nodes are Ready, and under no pressure.',
  schema: z.strictObject({ node: oneOrMore(z.string()) }),
  wanted: ({ node }) => `${listed(node)} Ready, and under no pressure`,
  observe({ node: names }, scene) {
    const problems = names.flatMap((name) => {
      const { status } = requireNode(name, scene);
      if (!hasCondition(status, 'Ready')) return [`${name} is NotReady`];
      const raised = status.conditions?.filter((each) => each.type !== 'Ready' && each.status === 'True') ?? [];
      return raised.map(({ type }) => `${name} has ${type}`);
    });
    return {
      passed: problems.length === 0,
      found: problems.join('; ') || `${listed(names)} ${names.length > 1 ? 'are' : 'is'} Ready`,
    };
  },
});
