import { claimNamesOf, claimsOf } from '../../api/storage/claims.ts';
import { residentTransition } from '../changes.ts';
import type { Filter, NodeTest } from '../plugin.ts';

const MESSAGE =
  'node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod';

/** A ReadWriteOncePod claim serves one Pod in the whole cluster. */
export const volumeRestrictions: Filter = {
  name: 'VolumeRestrictions',
  prepare({ pod, nodes, view }): NodeTest {
    const exclusive = claimsOf(pod, view).filter(({ spec }) => spec.accessModes?.includes('ReadWriteOncePod'));
    const objections = exclusive.flatMap(({ metadata: { namespace, name } }) => {
      const users = nodes.flatMap((node) => [
        ...node.matching({
          key: `claim ${namespace}/${name}`,
          matches: (other) => other.metadata.namespace === namespace && claimNamesOf(other).includes(name),
        }),
      ]);
      return users.map((holder) => ({
        message: MESSAGE,
        cause: { kind: 'claim-in-use' as const, claimName: name, holder },
        preemptable: true,
      }));
    });
    return () => objections;
  },
  retryAfter(change): boolean {
    const { before, after } = residentTransition(change);
    return before !== undefined && after === undefined;
  },
};
