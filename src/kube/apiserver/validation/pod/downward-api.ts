import { qualifiedNameProblems } from '../../../../base/names.ts';
import type { ObjectFieldSelector, ResourceFieldSelector } from '../../../api/generated/types.ts';
import { COMPUTE_RESOURCES } from '../../../api/pod-resources.ts';
import type { FieldPath } from '../field-path.ts';

const IDENTITY_FIELDS = ['metadata.name', 'metadata.namespace', 'metadata.uid'];
const MAP_FIELDS = ['metadata.annotations', 'metadata.labels'];
export const VOLUME_FIELDS = [...MAP_FIELDS, ...IDENTITY_FIELDS];
export const ENVIRONMENT_FIELDS = [
  ...IDENTITY_FIELDS,
  ...['spec.nodeName', 'spec.serviceAccountName', 'status.hostIP', 'status.hostIPs', 'status.podIP', 'status.podIPs'],
];
const KNOWN_FIELDS = [...MAP_FIELDS, ...ENVIRONMENT_FIELDS, 'spec.restartPolicy', 'spec.schedulerName', 'status.phase'];
const RESOURCES = ['limits', 'requests'].flatMap((side) => COMPUTE_RESOURCES.map((name) => `${side}.${name}`)).sort();
const BYTE_DIVISORS = '1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei';

export function validateFieldReference(
  { fieldPath }: ObjectFieldSelector,
  supported: string[],
  parent: FieldPath,
): void {
  const at = parent.child('fieldPath');
  const [, map = '', key] = /^(.+?)\['(.*)'\]$/.exec(fieldPath) ?? [];
  const unconvertible = (why: string): void =>
    at.invalid(fieldPath, `error converting fieldPath: ${why}: ${fieldPath}`);
  if (!fieldPath) at.required();
  else if (MAP_FIELDS.includes(map)) parent.follows(qualifiedNameProblems, key);
  else if (map) unconvertible('field label does not support subscript');
  else if (KNOWN_FIELDS.includes(fieldPath)) at.oneOf(fieldPath, supported);
  else unconvertible('field label not supported');
}

export function validateResourceReference({ resource, divisor = '0' }: ResourceFieldSelector, at: FieldPath): void {
  if (!resource.includes('.hugepages-')) at.child('resource').requiredOneOf(resource, RESOURCES);
  if (divisor === '0') return;
  if (resource.endsWith('.cpu') && divisor !== '1' && divisor !== '1m') {
    at.child('divisor').invalid(resource, "only divisor's values 1m and 1 are supported with the cpu resource");
  } else if (resource.endsWith('.memory') && !BYTE_DIVISORS.split(', ').includes(divisor)) {
    at.child('divisor').invalid(
      resource,
      `only divisor's values ${BYTE_DIVISORS} are supported with the memory resource`,
    );
  }
}
