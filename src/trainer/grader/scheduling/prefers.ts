import * as z from 'zod';
import { favouriteNodes } from '../../../kube/scheduler/placement.ts';
import { listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import { requireTarget, targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';
import { podsOf } from '../workloads/pods-of.ts';

export const prefers = defineProbe({
  name: 'prefers',
  summary: "The scheduler's first choice for a Pod, or for the first Pod of a workload, is among these nodes.",
  schema: z.strictObject({ ...targetFields, nodes: oneOrMore(z.string()) }),
  wanted: (args) => `${describePods(args)} going to ${listed(args.nodes, 'or')} by preference`,
  observe({ nodes, ...target }, scene) {
    const own = new Set(podsOf(requireTarget(target, scene), scene.view));
    return observeEveryPod(target, scene, (pod) => {
      const best = favouriteNodes(scene.view, pod, { without: (other) => own.has(other) });
      const names = best.map(({ metadata }) => metadata.name);
      return {
        passed: names.length > 0 && names.every((name) => nodes.includes(name)),
        found: names.length > 0 ? `would go to ${listed(names, 'or')}` : 'fits on no node',
      };
    });
  },
});
