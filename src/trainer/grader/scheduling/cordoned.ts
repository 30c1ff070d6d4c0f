import * as z from 'zod';
import { defineProbe } from '../probe.ts';
import { requireNode } from '../target.ts';

export const cordoned = defineProbe({
  name: 'cordoned',
  summary: 'A node is cordoned or, with `is: false`, is not.',
  schema: z.strictObject({ node: z.string(), is: z.boolean().default(true) }),
  wanted: ({ node, is }) => `${node} ${is ? 'cordoned' : 'not cordoned'}`,
  observe({ node, is }, scene) {
    const { unschedulable = false, taints } = requireNode(node, scene).spec;
    const other = scene.view
      .list('nodes')
      .find(({ metadata, spec }) => spec.unschedulable && !scene.start.get('nodes', metadata)?.spec.unschedulable);
    const byTaint = taints?.length ? 'A taint is not a cordon.' : undefined;
    const nearMiss = other ? `The cordon is on ${other.metadata.name}.` : byTaint;
    return {
      passed: unschedulable === is,
      found: `${node} is ${unschedulable ? 'cordoned' : 'not cordoned'}`,
      nearMiss: is ? nearMiss : undefined,
    };
  },
});
