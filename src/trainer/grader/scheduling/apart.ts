import * as z from 'zod';
import { getKey } from '../../../base/json.ts';
import type { Pod } from '../../../kube/api/generated/types.ts';
import { verdictsFor } from '../../../kube/scheduler/placement.ts';
import { defineProbe, type Observation } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { requireTarget, targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';
import { activePodsOf } from '../workloads/pods-of.ts';

/** The filters by which one Pod keeps another away, as opposed to a cordon or a lack of room. */
const SEPARATING_FILTERS = ['InterPodAffinity', 'PodTopologySpread', 'NodePorts'];

const ONLY_BALANCED = 'Its rule keeps the Pods balanced, not apart.';
const NO_RULE = 'It takes a rule that is required, not preferred, selects these Pods, and has that topologyKey.';

interface Trial {
  replicas: readonly Pod[];
  by: string;
  /** Supposes that one replica is all there is. */
  alone: boolean;
}

/** Asks whether `pod` could join another replica in its part of the cluster. */
function observeBeside(pod: Pod, { replicas, by, alone }: Trial, { view }: Scene): Observation {
  const first = replicas.find((other) => other !== pod && other.spec.nodeName);
  if (!first) return { passed: false, found: 'has no other replica on a node' };
  const domainOf = (name = ''): string | undefined => getKey(view.get('nodes', { name })?.metadata.labels, by);
  const domain = domainOf(first.spec.nodeName);
  if (domain === undefined) return { passed: false, found: `has a replica on a node without the label ${by}` };
  // A template lacks the labels that its controller adds, which matchLabelKeys may name.
  const labels = { ...first.metadata.labels, ...pod.metadata.labels };
  const without = (other: Pod): boolean => other === pod || (alone && other !== first && replicas.includes(other));
  const open = verdictsFor(view, { ...pod, metadata: { ...pod.metadata, labels } }, { without }).find(
    ({ node, objections }) =>
      domainOf(node.metadata.name) === domain && !objections.some(({ filter }) => SEPARATING_FILTERS.includes(filter)),
  );
  if (!open) return { passed: true, found: 'would keep away from the first' };
  const [own, other] = [open.node.metadata.name, first.spec.nodeName];
  const found = `could ${own === other ? '' : `go to ${own}, and so `}join another replica on ${other}`;
  return { passed: false, found, nearMiss: alone ? NO_RULE : ONLY_BALANCED };
}

export const apart = defineProbe({
  name: 'apart',
  summary: "A workload's second Pod could not join its first on nodes that have the same value of a label.",
  schema: z.strictObject({
    ...targetFields,
    by: z.string().describe('The node label, as in a topologyKey.'),
    always: z.boolean().default(false).describe('Nor could one more than it has now.'),
  }),
  wanted: (args) => `${describePods(args)} kept from piling up on one value of ${args.by}`,
  observe({ by, always, ...target }, scene) {
    const replicas = activePodsOf(requireTarget(target, scene), scene.view);
    return observeEveryPod(target, scene, (pod) => {
      const second = observeBeside(pod, { replicas, by, alone: true }, scene);
      return always && second.passed ? observeBeside(pod, { replicas, by, alone: false }, scene) : second;
    });
  },
});
