import type { Driver } from './driver.ts';

const name = 'disk.csi.example.com';

/** A CSI driver in the manner of a cloud's: its disks can grow, and attach to any node, one at a time. */
export const networkDisk = {
  name,
  image: 'registry.k8s.io/sig-storage/csi-disk-plugin',
  sidecar: 'registry.k8s.io/sig-storage/csi-provisioner',
  refuse: ({ claim }) =>
    claim.spec.accessModes?.includes('ReadWriteMany')
      ? 'rpc error: code = InvalidArgument desc = Volume capabilities MULTI_NODE_MULTI_WRITER not supported'
      : undefined,
  create: (order) => ({ csi: { driver: name, volumeHandle: order.name.replace('pvc', 'disk'), fsType: 'ext4' } }),
} satisfies Driver;
