import type { PersistentVolumeSpec } from '../../../api/generated/types.ts';
import type { Driver } from './driver.ts';

const HOSTNAME = 'kubernetes.io/hostname';

/** Gives each claim a folder on the node of its first Pod. */
export const localPath: Driver = {
  name: 'rancher.io/local-path',
  image: 'rancher/local-path-provisioner',
  refuse({ claim: { spec }, node }): string | undefined {
    if (spec.volumeMode === 'Block') return 'rancher.io/local-path does not support block volume provisioning';
    if (spec.accessModes?.some((mode) => mode.endsWith('Many'))) {
      return 'NodePath only supports ReadWriteOnce and ReadWriteOncePod (1.22+) access modes';
    }
    return node ? undefined : 'configuration error, no node was specified';
  },
  create({ name, claim: { metadata }, node }): PersistentVolumeSpec {
    const onNode = { key: HOSTNAME, operator: 'In', values: [node?.metadata.labels?.[HOSTNAME] ?? ''] };
    return {
      hostPath: {
        path: `/opt/local-path-provisioner/${name}_${metadata.namespace}_${metadata.name}`,
        type: 'DirectoryOrCreate',
      },
      nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [onNode] }] } },
    };
  },
};
