import { compareText } from '../../../base/text.ts';
import type { PersistentVolume, PersistentVolumeClaim, Pod, StorageClass, Volume } from '../generated/types.ts';
import type { KubeObject } from '../objects.ts';
import { isPodFinished } from '../pods.ts';
import type { ClusterView } from '../view.ts';

export const CLAIMS = 'persistentvolumeclaims';
export const VOLUMES = 'persistentvolumes';
export const CLASSES = 'storageclasses.storage.k8s.io';

export const BIND_COMPLETED = 'pv.kubernetes.io/bind-completed';
export const BOUND_BY_CONTROLLER = 'pv.kubernetes.io/bound-by-controller';
export const PROVISIONED_BY = 'pv.kubernetes.io/provisioned-by';
export const SELECTED_NODE = 'volume.kubernetes.io/selected-node';
export const STORAGE_PROVISIONER = 'volume.kubernetes.io/storage-provisioner';
export const OLD_CLASS_ANNOTATION = 'volume.beta.kubernetes.io/storage-class';

export const CLAIM_PROTECTION = 'kubernetes.io/pvc-protection';
export const VOLUME_PROTECTION = 'kubernetes.io/pv-protection';

export const NO_PROVISIONER = 'kubernetes.io/no-provisioner';

const DEFAULT_CLASS_ANNOTATIONS = [
  'storageclass.kubernetes.io/is-default-class',
  'storageclass.beta.kubernetes.io/is-default-class',
];

export function annotationOf({ metadata }: KubeObject, key: string): string | undefined {
  return metadata.annotations?.[key];
}

export function annotate({ metadata }: KubeObject, key: string, value: string): void {
  metadata.annotations = { ...metadata.annotations, [key]: value };
}

/** Undefined leaves the choice to the default class; an empty name asks for no class at all. */
export function classNameOf(object: PersistentVolume | PersistentVolumeClaim): string | undefined {
  return annotationOf(object, OLD_CLASS_ANNOTATION) ?? object.spec.storageClassName;
}

export function classOf(claim: PersistentVolumeClaim, view: ClusterView): StorageClass | undefined {
  return view.get(CLASSES, { name: classNameOf(claim) ?? '' });
}

/** Those marked as the default, with the one that counts first: the newest. */
export function defaultClasses(view: ClusterView): StorageClass[] {
  return view
    .list(CLASSES)
    .filter((each) => DEFAULT_CLASS_ANNOTATIONS.some((key) => annotationOf(each, key) === 'true'))
    .sort((a, b) => compareText(b.metadata.creationTimestamp ?? '', a.metadata.creationTimestamp ?? ''));
}

export function waitsForConsumer(claim: PersistentVolumeClaim, view: ClusterView): boolean {
  return classOf(claim, view)?.volumeBindingMode === 'WaitForFirstConsumer';
}

export function requestOf({ spec }: PersistentVolumeClaim): string | undefined {
  return spec.resources?.requests?.storage;
}

export function volumeOf({ spec }: PersistentVolumeClaim, view: ClusterView): PersistentVolume | undefined {
  return view.get(VOLUMES, { name: spec.volumeName ?? '' });
}

/** The claim behind one of a Pod's volumes. That of an ephemeral volume is named after both. */
export function claimNameFor(pod: Pod, volume: Volume): string | undefined {
  return volume.ephemeral ? `${pod.metadata.name}-${volume.name}` : volume.persistentVolumeClaim?.claimName;
}

export function claimNamesOf(pod: Pod): string[] {
  return pod.spec.volumes?.flatMap((volume) => claimNameFor(pod, volume) ?? []) ?? [];
}

/** Those of a Pod's claims that exist. */
export function claimsOf(pod: Pod, view: ClusterView): PersistentVolumeClaim[] {
  const { namespace } = pod.metadata;
  return [...new Set(claimNamesOf(pod))].flatMap((name) => view.get(CLAIMS, { namespace, name }) ?? []);
}

export function podsUsing({ metadata }: PersistentVolumeClaim, view: ClusterView): Pod[] {
  return view.list('pods', metadata.namespace).filter((pod) => claimNamesOf(pod).includes(metadata.name));
}

/** The Pods that have a node, and so have the volume mounted or are about to. */
export function podsMounting(claim: PersistentVolumeClaim, view: ClusterView): Pod[] {
  return podsUsing(claim, view).filter((pod) => pod.spec.nodeName && !isPodFinished(pod));
}
