import { formatRequirement, formatSelector } from '../../../base/labels.ts';
import { counted } from '../../../base/text.ts';
import type { Pod, PodAffinityTerm } from '../../../kube/api/generated/types.ts';
import { formatTaint } from '../../../kube/api/taints.ts';
import type { Cause, ClaimFault } from '../../../kube/scheduler/cause.ts';
import type { Objection } from '../../../kube/scheduler/plugin.ts';
import { formatAmount } from '../../amounts.ts';
import { listed } from '../../wording.ts';
import { nearToleration } from './near-toleration.ts';

type CauseOf<Kind extends Cause['kind']> = Extract<Cause, { kind: Kind }>;

const CLAIM_FAULTS: Record<ClaimFault, string> = {
  missing: "does not exist in the Pod's namespace",
  lost: 'has lost its volume',
  deleted: 'is being deleted',
  foreign: 'has the name of its ephemeral volume, but belongs to something else',
  unbound: 'is not bound',
  elsewhere: 'is bound to a volume whose node affinity rules this node out',
  'other-zone': 'is bound to a volume that is labelled with another zone or region',
  'no-volume': 'could get no volume on this node',
};

function claimFault({ claimName, fault }: CauseOf<'claim'>): string[] {
  const more =
    fault === 'unbound' || fault === 'no-volume' ? [`\`why pvc ${claimName}\` goes through the volumes`] : [];
  return [`claim ${claimName} ${CLAIM_FAULTS[fault]}`, ...more];
}

function podsMatching({ labelSelector }: Pick<PodAffinityTerm, 'labelSelector'>): string {
  return `Pods with ${formatSelector(labelSelector)}`;
}

function shortage({ resource, wanted, taken, allocatable }: CauseOf<'resource'>): string {
  if (resource === 'pods') return `it is full: it holds ${counted(taken, 'Pod')}, and allows ${allocatable}`;
  const amount = (value: number): string => formatAmount(resource, value);
  const request = `the Pod requests ${amount(wanted)} ${resource}`;
  if (allocatable === 0) return `${request}, and the node has none`;
  if (wanted > allocatable) return `${request}, more than all the node's ${amount(allocatable)}`;
  return `${request}, and other Pods' requests leave ${amount(Math.max(0, allocatable - taken))} of ${amount(allocatable)}`;
}

function unmetAffinity({ unmet }: CauseOf<'node-affinity'>): string {
  const terms = unmet.filter((term) => term.length > 0).map((term) => listed(term.map(formatRequirement)));
  if (terms.length === 0) return 'the required node affinity has only empty terms, which match no node';
  return `the required node affinity is not met: it needs ${terms.join(', or else ')}`;
}

function skew({ constraint, domain, here, fewest }: CauseOf<'spread-skew'>): string {
  const counts = `${constraint.topologyKey}=${domain} has ${here} of the ${podsMatching(constraint)}, and the emptiest has ${fewest}`;
  return `one more would exceed maxSkew ${constraint.maxSkew}: ${counts}`;
}

/** Words for one of the scheduler's objections to a node. A second line, where there is one, says how close it came. */
export function describeObjection({ cause }: Objection, pod: Pod): string[] {
  switch (cause.kind) {
    case 'cordoned':
      return ['it is cordoned'];
    case 'other-node-named':
      return [`the Pod's nodeName is ${cause.wanted}`];
    case 'taint': {
      const nearMiss = nearToleration(pod.spec.tolerations, cause.taint);
      return [`taint ${formatTaint(cause.taint)} is not tolerated`, ...(nearMiss ? [nearMiss] : [])];
    }
    case 'node-selector': {
      const found = cause.found === undefined ? 'no such label' : `${cause.key}=${cause.found}`;
      return [`nodeSelector wants ${cause.key}=${cause.wanted}, and the node has ${found}`];
    }
    case 'node-affinity':
      return [unmetAffinity(cause)];
    case 'host-port':
      return [`host port ${cause.port.port} is taken by Pod ${cause.holder.metadata.name}`];
    case 'resource':
      return [shortage(cause)];
    case 'claim':
      return claimFault(cause);
    case 'claim-in-use':
      return [`claim ${cause.claimName} is ReadWriteOncePod, and Pod ${cause.holder.metadata.name} has it`];
    case 'spread-label':
      return [`it has no label ${cause.constraint.topologyKey}, by which the Pod is to be spread`];
    case 'spread-skew':
      return [skew(cause)];
    case 'pod-affinity':
      return cause.domain === undefined
        ? [`it has no label ${cause.term.topologyKey}, which the Pod affinity goes by`]
        : [
            `Pod affinity wants ${podsMatching(cause.term)} in ${cause.term.topologyKey}=${cause.domain}, and none runs there`,
          ];
    case 'pod-anti-affinity':
      return [
        `the Pod's anti-affinity avoids ${podsMatching(cause.term)}, and ${cause.other.metadata.name} runs in ${cause.term.topologyKey}=${cause.domain}`,
      ];
    case 'repelled':
      return [
        `the anti-affinity of Pod ${cause.other.metadata.name} keeps ${podsMatching(cause.term)} out of ${cause.term.topologyKey}=${cause.domain}`,
      ];
  }
}
