// The volumes that show API objects as files.
import type {
  DownwardAPIVolumeFile,
  KeyToPath,
  ProjectedVolumeSource,
  ServiceAccountTokenProjection,
} from '../../../api/generated/types.ts';
import type { FieldPath } from '../field-path.ts';
import { VOLUME_FIELDS, validateFieldReference, validateResourceReference } from './downward-api.ts';

export function backstepProblems(path: string): string[] {
  return path.split('/').includes('..') ? ["must not contain '..'"] : [];
}

export function relativePathProblems(path: string): string[] {
  return [...(path.startsWith('/') ? ['must be a relative path'] : []), ...backstepProblems(path)];
}

function filePathProblems(path: string): string[] {
  return [...relativePathProblems(path), ...(/^\.\.(?!\/)/.test(path) ? ["must not start with '..'"] : [])];
}

export function validateMode(mode: number | undefined, at: FieldPath): void {
  if (mode !== undefined && (mode < 0 || mode > 0o777))
    at.invalid(mode, 'must be a number between 0 and 0777 (octal), both inclusive');
}

export function validateKeyToPath({ key, path, mode }: KeyToPath, at: FieldPath): void {
  if (!key) at.child('key').required();
  at.child('path').requiredName(filePathProblems, path);
  validateMode(mode, at.child('mode'));
}

/** Kubernetes reports these under the volume, without the item's index. */
export function validateDownwardFile(
  { path, fieldRef, resourceFieldRef, mode }: DownwardAPIVolumeFile,
  at: FieldPath,
): void {
  at.child('path').requiredName(filePathProblems, path);
  if (fieldRef) {
    validateFieldReference(fieldRef, VOLUME_FIELDS, at.child('fieldRef'));
    if (resourceFieldRef) at.invalid('resource', 'fieldRef and resourceFieldRef can not be specified simultaneously');
  } else if (!resourceFieldRef) at.required('one of fieldRef and resourceFieldRef is required');
  else if (resourceFieldRef.containerName) validateResourceReference(resourceFieldRef, at.child('resourceFieldRef'));
  else at.child('resourceFieldRef.containerName').required();
  validateMode(mode, at.child('mode'));
}

function validateToken(
  { expirationSeconds = 0, path }: ServiceAccountTokenProjection,
  at: FieldPath,
  volume: FieldPath,
): void {
  if (expirationSeconds < 600)
    at.child('expirationSeconds').invalid(expirationSeconds, 'may not specify a duration less than 10 minutes');
  if (!path) volume.child('path').required();
}

export function validateProjected({ defaultMode, sources }: ProjectedVolumeSource, at: FieldPath): void {
  validateMode(defaultMode, at.child('defaultMode'));
  const paths = new Set<string>();
  const claim = (path: string, sourceName = ''): void => {
    if (path && paths.has(path)) at.invalid(sourceName, 'conflicting duplicate paths');
    paths.add(path);
  };
  at.child('sources').each(sources, (source, place) => {
    for (const field of ['secret', 'configMap'] as const) {
      const { name, items } = source[field] ?? {};
      if (source[field] && !name) place.child(`${field}.name`).required();
      place.child(`${field}.items`).each(items, (item, itemPath) => {
        validateKeyToPath(item, itemPath);
        claim(item.path, name);
      });
    }
    for (const file of source.downwardAPI?.items ?? []) {
      validateDownwardFile(file, place.child('downwardAPI'));
      claim(file.path, file.path);
    }
    if (source.serviceAccountToken) validateToken(source.serviceAccountToken, place.child('serviceAccountToken'), at);
    if (Object.keys(source).length > 1) place.forbidden('may not specify more than 1 volume type per source');
  });
}
