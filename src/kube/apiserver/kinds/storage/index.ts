import type { Kind } from '../../call.ts';
import { claim } from './claim.ts';
import { csiDriver, csiNode, volumeAttachment } from './csi.ts';
import { persistentVolume } from './persistent-volume.ts';
import { storageClass } from './storage-class.ts';

export const STORAGE_KINDS: readonly Kind[] = [
  persistentVolume,
  claim,
  storageClass,
  csiDriver,
  csiNode,
  volumeAttachment,
];
