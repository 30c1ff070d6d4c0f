import type { Volume } from '../../../api/generated/types.ts';
import type { Location } from '../../runtime/disk.ts';
import type { Sandbox } from '../sandbox.ts';

/** A volume that is ready for containers to mount. */
export interface ReadyVolume {
  readonly readOnly: boolean;
  /** Called only when a container's files are needed. */
  open(subPath: string | undefined): Location;
  /** Catches up with the objects that its content comes from. */
  refresh?(): void;
  /** Called when the Pod leaves the node. */
  tearDown?(): void;
}

/** Sets a volume up, or throws a SetupError. Gives undefined for a volume of another type. */
export type VolumeType = (volume: Volume, sandbox: Sandbox) => ReadyVolume | undefined;

/** A failure in a step before the volume is set up. The message is the whole of the kubelet's event. */
export class MountError extends Error {}

export const DISK_FOLDER_MODE = 0o777;
export const MEMORY_FOLDER_MODE = 0o1777;

/** Gives a folder to the Pod's `fsGroup`, which what is made in it then belongs to as well. */
export function shareFolder({ files, path }: Location, gid: number): void {
  const { uid = 0, mode = 0 } = files.stat(path) ?? {};
  files.chown(path, { uid, gid });
  files.chmod(path, mode | 0o2770);
}
