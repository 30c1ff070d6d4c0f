import { difference, union } from 'es-toolkit';
import * as z from 'zod';
import type { Node, Pod } from '../../../kube/api/generated/types.ts';
import { verdictsFor } from '../../../kube/scheduler/placement.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { targetFields } from '../target.ts';
import { describePods, observeEveryPod } from '../workloads/every-pod.ts';

const NEW_NODE = 'a-new-node';
const SELECTING_FILTERS = ['NodeName', 'NodeAffinity'];

/** Values of the label, where null stands for a node without it. */
const values = oneOrMore(z.string().nullable()).default([]);

const schema = z.strictObject({
  ...targetFields,
  label: z.string(),
  to: values.describe('A new node with any of these values would suit. null is for one without the label.'),
  notTo: values.describe('A new node with any of these would not.'),
  only: z.boolean().default(false).describe("Nor would one with any other value that the Pods' own rules name."),
  given: z.record(z.string(), z.string()).optional().describe('Other labels of the new node.'),
});

type Args = z.infer<typeof schema>;

function describeNodes(label: string, values: Args['to']): string {
  return listed(
    values.map((value) => (value === null ? `without ${label}` : `with ${label}=${value}`)),
    'or',
  );
}

/** A node that has only the labels which every kubelet sets, and those of the check. */
function newNode({ label, given }: Args, value: string | null, { start }: Scene): Node {
  const [model] = start.list('nodes');
  if (!model) throw new Error('the cluster has no nodes');
  const builtIn = Object.entries(model.metadata.labels ?? {}).filter(([key]) => /kubernetes\.io\/(os|arch)$/.test(key));
  const labels = {
    ...Object.fromEntries(builtIn),
    'kubernetes.io/hostname': NEW_NODE,
    ...given,
    ...(value === null ? {} : { [label]: value }),
  };
  return { ...model, metadata: { ...model.metadata, name: NEW_NODE, labels }, spec: {} };
}

function selects(pod: Pod, node: Node, { view }: Scene): boolean {
  const verdict = verdictsFor(view, pod, { nodes: [node] }).find((each) => each.node === node);
  return !verdict?.objections.some(({ filter }) => SELECTING_FILTERS.includes(filter));
}

function valuesNamedBy({ spec }: Pod, label: string): string[] {
  const terms = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [];
  return terms
    .flatMap(({ matchExpressions = [] }) => matchExpressions)
    .flatMap(({ key, values = [] }) => (key === label ? values : []));
}

function unwantedValues(pod: Pod, { label, to, notTo, only }: Args): Args['notTo'] {
  const others = only ? difference(valuesNamedBy(pod, label), to) : [];
  return union(notTo, others);
}

export const follows = defineProbe({
  name: 'follows',
  summary: "Whether a node that joined later would suit the Pods' selector and affinity, by the value of one label.",
  schema,
  wanted({ label, to, notTo, only, ...target }) {
    return `${describePods(target)} ${clauses(
      to.length > 0 && `accepting a new node ${describeNodes(label, to)}`,
      notTo.length > 0 && `refusing ${to.length > 0 ? 'one' : 'a new node'} ${describeNodes(label, notTo)}`,
      only && 'and taking no other value',
    )}`;
  },
  observe: (args, scene) =>
    observeEveryPod(args, scene, (pod) => {
      const suits = (value: string | null): boolean => selects(pod, newNode(args, value, scene), scene);
      const refused = args.to.filter((value) => !suits(value));
      const accepted = unwantedValues(pod, args).filter(suits);
      const slips = [
        refused.length > 0 && `refuses a new node ${describeNodes(args.label, refused)}`,
        accepted.length > 0 && `accepts a new node ${describeNodes(args.label, accepted)}`,
      ].filter(Boolean);
      return { passed: slips.length === 0, found: slips.join(', and ') || 'follows the label' };
    }),
});
