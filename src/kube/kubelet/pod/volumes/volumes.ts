import { NotSimulated } from '../../../../base/not-simulated.ts';
import { FileError } from '../../../../shell/files.ts';
import type { Volume, VolumeMount } from '../../../api/generated/types.ts';
import { everyContainer } from '../../../api/pods.ts';
import type { Mount } from '../../runtime/disk.ts';
import { expandReferences, type Variables } from '../environment.ts';
import { type Sandbox, SetupError } from '../sandbox.ts';
import { emptyDir } from './empty-dir.ts';
import { hostPath } from './host-path.ts';
import { claimed, nfsShare } from './persistent.ts';
import { projected } from './projected.ts';
import { MountError, type ReadyVolume, type VolumeType } from './volume.ts';

const VOLUME_TYPES: readonly VolumeType[] = [projected, emptyDir, hostPath, claimed, nfsShare];

function setUp(volume: Volume, sandbox: Sandbox): ReadyVolume {
  for (const type of VOLUME_TYPES) {
    const ready = type(volume, sandbox);
    if (ready) return ready;
  }
  const type = Object.keys(volume).find((key) => key !== 'name');
  throw new SetupError(new NotSimulated(`${type} volumes`, 'use emptyDir, hostPath, nfs or a claim').message);
}

/** The volumes of one Pod. */
export class Volumes {
  readonly #sandbox: Sandbox;
  readonly #ready = new Map<string, ReadyVolume>();

  constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
  }

  /** Sets up those that a container mounts and are not ready yet, and tells what went wrong. */
  setUp(): string[] {
    const { spec } = this.#sandbox.pod;
    const { volumes = [] } = spec;
    const mounts = everyContainer(spec).flatMap((each) => [
      ...(each.volumeMounts ?? []),
      ...(each.volumeDevices ?? []),
    ]);
    const wanted = volumes.filter(({ name }) => !this.#ready.has(name) && mounts.some((mount) => mount.name === name));
    return wanted.flatMap((volume) =>
      this.#attempt(volume.name, () => this.#ready.set(volume.name, setUp(volume, this.#sandbox))),
    );
  }

  /** A volume whose source is gone keeps what it had. */
  refresh(): void {
    for (const [name, volume] of this.#ready) this.#attempt(name, () => volume.refresh?.());
  }

  mountFor({ name, mountPath, readOnly, subPath, subPathExpr }: VolumeMount, variables: Variables): Mount {
    const volume = this.#ready.get(name);
    if (!volume) throw new SetupError(`cannot find volume "${name}" to mount into container`);
    const part = subPathExpr ? expandReferences(subPathExpr, variables) : subPath;
    const pinned = part ? volume.open(part) : undefined;
    return {
      path: mountPath.replace(/^\/?/, '/').replace(/(?<=.)\/+$/, ''),
      readOnly: readOnly || volume.readOnly,
      isLazy: volume.readOnly,
      open: () => pinned ?? volume.open(undefined),
    };
  }

  tearDown(): void {
    for (const volume of this.#ready.values()) volume.tearDown?.();
    this.#ready.clear();
  }

  #attempt(name: string, action: () => void): string[] {
    try {
      action();
      return [];
    } catch (error) {
      if (!(error instanceof MountError || error instanceof SetupError || error instanceof FileError)) throw error;
      const step = error instanceof MountError ? '' : `MountVolume.SetUp failed for volume "${name}" : `;
      const message = step + error.message;
      this.#sandbox.report({ type: 'Warning', reason: 'FailedMount', message });
      return [message];
    }
  }
}
