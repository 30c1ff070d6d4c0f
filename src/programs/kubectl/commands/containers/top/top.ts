import { defineGroup } from '../../../group.ts';
import { topNode } from './node.ts';
import { topPod } from './pod.ts';

export const top = defineGroup({
  name: 'top',
  summary: 'Show the use of CPU and memory',
  description: 'The figures come from metrics-server, which must be running in the cluster.',
  subcommands: [topNode, topPod],
});
