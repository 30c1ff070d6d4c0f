import { SECOND } from '../../../../base/clock.ts';
import { unitsOf } from '../../../../base/quantity.ts';
import { sumOf } from '../../../../base/sums.ts';
import type { Files } from '../../../../shell/files.ts';
import type { Location } from '../../runtime/disk.ts';
import { podFolderOf } from '../../service/state-files.ts';
import type { Sandbox } from '../sandbox.ts';
import { locate } from './host-path.ts';
import { DISK_FOLDER_MODE, MEMORY_FOLDER_MODE, shareFolder, type VolumeType } from './volume.ts';

/** How long the kubelet takes to notice that a volume has grown. */
const MEASURING_DELAY = 10 * SECOND;

function bytesUnder(files: Files, path: string): number {
  const stat = files.linkTarget(path) ? undefined : files.stat(path);
  if (stat?.kind !== 'folder') return stat?.size ?? 0;
  return sumOf(files.list(path), (name) => bytesUnder(files, `${path}/${name}`));
}

/** Evicts the Pod when the volume outgrows its limit. Returns a way to stop. */
function enforceLimit(sandbox: Sandbox, name: string, path: string, limit: string): () => void {
  const { files } = sandbox.host.machine;
  let isDue = false;
  const measure = (): void => {
    isDue = false;
    if (!sandbox.host.isActive() || bytesUnder(files, path) <= unitsOf(limit)) return;
    sandbox.fail({ reason: 'Evicted', message: `Usage of EmptyDir volume "${name}" exceeds the limit "${limit}". ` });
  };
  return files.watch(path, () => {
    if (!isDue) sandbox.surroundings.clock.after(MEASURING_DELAY, measure);
    isDue = true;
  });
}

export const emptyDir: VolumeType = ({ name, emptyDir: source }, sandbox) => {
  if (!source) return undefined;
  const { files } = sandbox.host.machine;
  const { metadata, spec } = sandbox.pod;
  const podFolder = podFolderOf(metadata.uid);
  const path = `${podFolder}/volumes/kubernetes.io~empty-dir/${name}`;
  const stopEnforcing = source.sizeLimit ? enforceLimit(sandbox, name, path, source.sizeLimit) : undefined;
  return {
    readOnly: false,
    open(subPath): Location {
      const isNew = !files.stat(path);
      const root = locate(files, path, '', source.medium === 'Memory' ? MEMORY_FOLDER_MODE : DISK_FOLDER_MODE);
      const { fsGroup } = spec.securityContext ?? {};
      if (isNew && fsGroup !== undefined) shareFolder(root, fsGroup);
      return locate(files, path, subPath, DISK_FOLDER_MODE);
    },
    tearDown(): void {
      stopEnforcing?.();
      files.remove(podFolder);
    },
  };
};
