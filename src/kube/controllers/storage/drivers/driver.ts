import type { Node, PersistentVolumeClaim, PersistentVolumeSpec, Pod } from '../../../api/generated/types.ts';
import { isPodActive, isPodReady } from '../../../api/pods.ts';
import type { ClusterView } from '../../../api/view.ts';

export interface Order {
  /** Of the volume to be made. */
  name: string;
  claim: PersistentVolumeClaim;
  /** Known only where the class waits for the first consumer. */
  node: Node | undefined;
}

/** A program that provisions volumes. */
export interface Driver {
  /** What a StorageClass gives as its `provisioner`. */
  name: string;
  /** Without a tag. */
  image: string;
  /** The image, without a tag, of a sidecar that must run beside it for it to hear of claims. */
  sidecar?: string;
  /** Why it cannot make such a volume, in its own words. */
  refuse(order: Order): string | undefined;
  /** The new volume's source, and the nodes that reach it. */
  create(order: Order): PersistentVolumeSpec;
}

export function runsImage(pod: Pod, repository: string): boolean {
  return pod.spec.containers.some(({ image }) => image?.includes(repository)) && isPodActive(pod) && isPodReady(pod);
}

export function isRunning({ image, sidecar = image }: Driver, view: ClusterView): boolean {
  return view.list('pods').some((pod) => runsImage(pod, image) && runsImage(pod, sidecar));
}
