import type { PersistentVolume } from '../../api/generated/types.ts';
import { claimsOf, VOLUMES, volumeOf } from '../../api/storage/claims.ts';
import { domainsChanged } from '../changes.ts';
import type { NodeState } from '../node-state.ts';
import type { Filter, NodeTest } from '../plugin.ts';

const TOPOLOGY_KEYS = ['topology.kubernetes.io/zone', 'topology.kubernetes.io/region'];

/** A volume's label may list several zones, joined by two underscores. */
function isInZoneOf(node: NodeState, { metadata }: PersistentVolume): boolean {
  return TOPOLOGY_KEYS.every((key) => metadata.labels?.[key]?.split('__').includes(node.label(key) ?? '') ?? true);
}

/** Keeps a Pod in the zone that its volumes are labelled with. A node in no zone at all passes. */
export const volumeZone: Filter = {
  name: 'VolumeZone',
  prepare({ pod, view }): NodeTest {
    const claims = claimsOf(pod, view);
    return (node) =>
      claims.flatMap((claim) => {
        const volume = volumeOf(claim, view);
        if (!volume || isInZoneOf(node, volume) || TOPOLOGY_KEYS.every((key) => !node.label(key))) return [];
        const cause = { kind: 'claim', claimName: claim.metadata.name, fault: 'other-zone' } as const;
        return { message: 'node(s) had no available volume zone', cause, preemptable: false };
      });
  },
  retryAfter: (change) => change.resource === VOLUMES || domainsChanged(change, TOPOLOGY_KEYS),
};
