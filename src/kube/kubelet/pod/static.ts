import type { Pod } from '../../api/generated/types.ts';

export const HASH_ANNOTATION = 'kubernetes.io/config.hash';

/** A Pod that a kubelet read from a file. Its mirror in the API has a uid of its own. */
export function isStaticPod({ metadata }: Pod): boolean {
  return metadata.annotations?.[HASH_ANNOTATION] === metadata.uid;
}
