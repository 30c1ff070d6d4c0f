import { dnsLabelProblems, dnsSubdomainProblems } from '../../../../base/names.ts';
import type { Container, PodSpec, Volume } from '../../../api/generated/types.ts';
import type { FieldPath } from '../field-path.ts';
import { validateSoleField } from '../sole-field.ts';
import { validateClaimSpec } from './claim.ts';
import {
  backstepProblems,
  relativePathProblems,
  validateDownwardFile,
  validateKeyToPath,
  validateMode,
  validateProjected,
} from './volume-files.ts';

type Sources = Omit<Volume, 'name'>;
type SourceName = keyof Sources;

const HOST_PATH_TYPES = [
  '',
  'BlockDevice',
  'CharDevice',
  'Directory',
  'DirectoryOrCreate',
  'File',
  'FileOrCreate',
  'Socket',
];

function requireField(value: unknown, at: FieldPath): void {
  if (!value) at.required();
}

/** In the order in which Kubernetes looks for a source. Those of particular vendors are not looked into. */
const SOURCES: { [Name in SourceName]?: (source: NonNullable<Sources[Name]>, at: FieldPath) => void } = {
  emptyDir({ sizeLimit }, at): void {
    if (sizeLimit?.startsWith('-'))
      at.child('sizeLimit').forbidden('SizeLimit field must be a valid resource quantity');
  },
  hostPath({ path, type }, at): void {
    at.child('path').requiredName(backstepProblems, path);
    if (path) at.child('type').oneOf(type, HOST_PATH_TYPES);
  },
  secret({ secretName, defaultMode, items }, at): void {
    requireField(secretName, at.child('secretName'));
    validateMode(defaultMode, at.child('defaultMode'));
    at.child('items').each(items, validateKeyToPath);
  },
  nfs({ server, path }, at): void {
    requireField(server, at.child('server'));
    requireField(path, at.child('path'));
    if (!path.startsWith('/')) at.child('path').invalid(path, 'must be an absolute path');
  },
  persistentVolumeClaim: ({ claimName }, at) => requireField(claimName, at.child('claimName')),
  downwardAPI({ defaultMode, items = [] }, at): void {
    validateMode(defaultMode, at.child('defaultMode'));
    for (const file of items) validateDownwardFile(file, at);
  },
  configMap({ name, defaultMode, items }, at): void {
    requireField(name, at.child('name'));
    validateMode(defaultMode, at.child('defaultMode'));
    at.child('items').each(items, validateKeyToPath);
  },
  projected: validateProjected,
  csi({ driver }, at): void {
    requireField(driver, at.child('driver'));
    at.child('driver').follows((name) => dnsSubdomainProblems(name.toLowerCase()), driver);
  },
  ephemeral({ volumeClaimTemplate }, at): void {
    if (volumeClaimTemplate) validateClaimSpec(volumeClaimTemplate.spec, at.child('volumeClaimTemplate.spec'));
    else at.child('volumeClaimTemplate').required();
  },
};

export function validateSource<Name extends SourceName>(volume: Sources, name: Name, at: FieldPath): void {
  const source = volume[name];
  if (source) SOURCES[name]?.(source, at.child(name));
}

/** Returns the names of the volumes without a fault, which are the only ones that a mount finds. */
export function validateVolumes(volumes: Volume[] | undefined, at: FieldPath): Set<string> {
  const sound = new Set<string>();
  at.each(volumes, (volume, place) => {
    const known = at.errors.length;
    const { name, ...sources } = volume;
    const fields = Object.keys({ ...SOURCES, ...sources }) as SourceName[];
    validateSoleField(volume, fields, 'volume', place, (source) => validateSource(volume, source, place));
    place.child('name').requiredName(dnsLabelProblems, name);
    if (sound.has(name)) place.child('name').duplicate(name);
    if (at.errors.length === known) sound.add(name);
  });
  return sound;
}

export function validateDevices(
  { volumeDevices, volumeMounts = [] }: Container,
  pod: PodSpec,
  volumes: Set<string>,
  at: FieldPath,
): void {
  const [names, paths] = [new Set<string>(), new Set<string>()];
  at.each(volumeDevices, ({ name, devicePath }, place) => {
    const [namePath, pathPath] = [place.child('name'), place.child('devicePath')];
    const source = pod.volumes?.find((volume) => volume.name === name);
    requireField(name, namePath);
    if (names.has(name)) namePath.invalid(name, 'must be unique');
    if (!volumes.has(name)) namePath.notFound(name);
    else if (!source?.persistentVolumeClaim && !source?.ephemeral) {
      namePath.invalid(name, 'can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode');
    }
    requireField(devicePath, pathPath);
    if (paths.has(devicePath)) pathPath.invalid(devicePath, 'must be unique');
    if (backstepProblems(devicePath).length > 0) pathPath.invalid(devicePath, "can not contain backsteps ('..')");
    else paths.add(devicePath);
    if (volumeMounts.some((mount) => mount.name === name))
      namePath.invalid(name, 'must not already exist in volumeMounts');
    if (volumeMounts.some(({ mountPath }) => mountPath === devicePath)) {
      pathPath.invalid(devicePath, 'must not already exist as a path in volumeMounts');
    }
    names.add(name);
  });
}

export function validateMounts(
  { volumeMounts, volumeDevices = [], securityContext }: Container,
  volumes: Set<string>,
  at: FieldPath,
): void {
  const paths = new Set<string>();
  at.each(volumeMounts, ({ name, mountPath, subPath, subPathExpr, mountPropagation }, place) => {
    requireField(name, place.child('name'));
    if (!volumes.has(name)) place.child('name').notFound(name);
    requireField(mountPath, place.child('mountPath'));
    if (paths.has(mountPath)) place.child('mountPath').invalid(mountPath, 'must be unique');
    paths.add(mountPath);
    if (volumeDevices.some((device) => device.name === name)) {
      place.child('name').invalid(name, 'must not already exist in volumeDevices');
    }
    if (volumeDevices.some(({ devicePath }) => devicePath === mountPath)) {
      place.child('mountPath').invalid(mountPath, 'must not already exist as a path in volumeDevices');
    }
    // Kubernetes leaves the index out of the paths of these.
    at.child('subPath').follows(relativePathProblems, subPath);
    if (subPath && subPathExpr)
      place.child('subPathExpr').invalid(subPathExpr, 'subPathExpr and subPath are mutually exclusive');
    at.child('subPathExpr').follows(relativePathProblems, subPathExpr);
    at.child('mountPropagation').oneOf(mountPropagation, ['Bidirectional', 'HostToContainer', 'None']);
    if (mountPropagation === 'Bidirectional' && !securityContext?.privileged) {
      at.child('mountPropagation').forbidden(
        'Bidirectional mount propagation is available only to privileged containers',
      );
    }
  });
}
