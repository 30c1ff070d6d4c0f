// Where a claim's volume can be reached, or could be had.
import type { Node, PersistentVolume, PersistentVolumeClaim, StorageClass } from '../api/generated/types.ts';
import { classOf, NO_PROVISIONER, VOLUMES } from '../api/storage/claims.ts';
import { bySize, fittingVolumes } from '../api/storage/matching.ts';
import type { ClusterView } from '../api/view.ts';
import { matchesNodeTerm } from './node-selection.ts';

export function reaches(node: Node, { spec }: PersistentVolume): boolean {
  return spec.nodeAffinity?.required?.nodeSelectorTerms.some((term) => matchesNodeTerm(term, node)) ?? true;
}

export function nodesReaching(volume: PersistentVolume, view: ClusterView): string[] {
  return view.list('nodes').flatMap((node) => (reaches(node, volume) ? node.metadata.name : []));
}

function provisionsOn(node: Node, { provisioner, allowedTopologies = [] }: StorageClass): boolean {
  const terms = allowedTopologies.map(({ matchLabelExpressions = [] }) => ({
    matchExpressions: matchLabelExpressions.map((expression) => ({ ...expression, operator: 'In' })),
  }));
  return provisioner !== NO_PROVISIONER && (terms.length === 0 || terms.some((term) => matchesNodeTerm(term, node)));
}

export interface Supply {
  claim: PersistentVolumeClaim;
  /** An existing volume, one to be provisioned, or none. */
  source: PersistentVolume | 'provisioner' | undefined;
}

/** How the claims that waited for their Pod would be met on a node. No two get the same volume. */
export function suppliesOn(node: Node, claims: readonly PersistentVolumeClaim[], view: ClusterView): Supply[] {
  const given = new Set<PersistentVolume>();
  return claims.map((claim) => {
    const fitting = fittingVolumes(view.list(VOLUMES), claim);
    const [volume] = fitting.filter((each) => !given.has(each) && reaches(node, each)).sort(bySize);
    if (volume) given.add(volume);
    const storageClass = classOf(claim, view);
    return { claim, source: volume ?? (storageClass && provisionsOn(node, storageClass) ? 'provisioner' : undefined) };
  });
}
