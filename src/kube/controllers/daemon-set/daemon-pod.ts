import type { DaemonSet, Pod } from '../../api/generated/types.ts';
import { requiredNodeTerms } from '../../scheduler/node-selection.ts';
import { type PodDraft, podFromTemplate } from '../common/pod-control.ts';
import { REVISION_LABEL } from '../common/revisions.ts';
import { daemonTolerations } from './eligibility.ts';

const NAME_FIELD = 'metadata.name';

/** The controller does not bind its Pods. It ties each to a node by affinity, and leaves the rest to the scheduler. */
export function daemonPodFor(daemonSet: DaemonSet, hash: string, nodeName: string): PodDraft {
  const { metadata, spec } = podFromTemplate(daemonSet, daemonSet.spec.template);
  const generation = daemonSet.metadata.annotations?.['deprecated.daemonset.template.generation'] ?? '1';
  metadata.labels = { ...metadata.labels, [REVISION_LABEL]: hash, 'pod-template-generation': generation };
  spec.tolerations = daemonTolerations(spec);
  const nodeSelectorTerms = [{ matchFields: [{ key: NAME_FIELD, operator: 'In', values: [nodeName] }] }];
  const nodeAffinity = {
    ...spec.affinity?.nodeAffinity,
    requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms },
  };
  return { metadata, spec: { ...spec, affinity: { ...spec.affinity, nodeAffinity } } };
}

export function targetNodeOf({ spec }: Pod): string | undefined {
  const fields = requiredNodeTerms(spec)?.flatMap((term) => term.matchFields ?? []);
  return spec.nodeName ?? fields?.find(({ key, operator }) => key === NAME_FIELD && operator === 'In')?.values?.[0];
}
