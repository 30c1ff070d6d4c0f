import type { PodSpec, SecurityContext } from '../../../api/generated/types.ts';
import { addedCapabilities, BASELINE, unconfinedSeccomp } from './baseline.ts';
import {
  type Check,
  containersWhere,
  distinct,
  named,
  plural,
  quoted,
  settersWhere,
  type Violation,
  violation,
} from './check.ts';

const SAFE_VOLUME_FIELDS = [
  'name',
  'configMap',
  'csi',
  'downwardAPI',
  'emptyDir',
  'ephemeral',
  'image',
  'persistentVolumeClaim',
  'projected',
  'secret',
];

/** The containers that lack a setting, where the Pod does not make it for them. */
function lacking(spec: PodSpec, isSet: (context: SecurityContext) => unknown): string {
  const containers = isSet(spec.securityContext ?? {}) ? '' : containersWhere(spec, (context) => !isSet(context));
  return containers && `pod or ${containers}`;
}

function privilegeEscalation(spec: PodSpec): Violation | undefined {
  const culprits = containersWhere(spec, ({ allowPrivilegeEscalation }) => allowPrivilegeEscalation !== false);
  return violation(
    'allowPrivilegeEscalation != false',
    culprits,
    'must set securityContext.allowPrivilegeEscalation=false',
  );
}

function capabilities(spec: PodSpec): Violation | undefined {
  const reason = 'unrestricted capabilities';
  const keeping = containersWhere(spec, (context) => !context.capabilities?.drop?.includes('ALL'));
  const details = [
    violation(reason, keeping, 'must set securityContext.capabilities.drop=["ALL"]'),
    addedCapabilities(spec, reason, ['NET_BIND_SERVICE']),
  ].flatMap((found) => found?.detail ?? []);
  return details.length > 0 ? { reason, detail: details.join('; ') } : undefined;
}

function volumeTypes({ volumes = [] }: PodSpec): Violation | undefined {
  const unsafeType = (volume: object): string | undefined =>
    Object.keys(volume).find((field) => !SAFE_VOLUME_FIELDS.includes(field));
  const culprits = volumes.filter(unsafeType);
  const types = distinct(culprits.map(unsafeType));
  const use = `${plural(culprits, 'uses', 'use')} ${plural(types, 'restricted volume type')} ${quoted(types)}`;
  return violation('restricted volume types', named('volume', culprits), use);
}

function nonRoot(spec: PodSpec): Violation | undefined {
  const reason = 'runAsNonRoot != true';
  return (
    violation(
      reason,
      settersWhere(spec, ({ runAsNonRoot }) => runAsNonRoot === false),
      'must not set securityContext.runAsNonRoot=false',
    ) ??
    violation(
      reason,
      lacking(spec, ({ runAsNonRoot }) => runAsNonRoot),
      'must set securityContext.runAsNonRoot=true',
    )
  );
}

function rootUser(spec: PodSpec): Violation | undefined {
  return violation(
    'runAsUser=0',
    settersWhere(spec, ({ runAsUser }) => runAsUser === 0),
    'must not set runAsUser=0',
  );
}

function seccomp(spec: PodSpec): Violation | undefined {
  const rule = 'must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost"';
  return (
    unconfinedSeccomp(spec) ??
    violation(
      'seccompProfile',
      lacking(spec, ({ seccompProfile }) => seccompProfile),
      rule,
    )
  );
}

const SUPERSEDED: Check[] = [BASELINE.capabilities, BASELINE.hostPaths, BASELINE.seccomp];

export const RESTRICTED: Check[] = [
  ...Object.values<Check>(BASELINE).filter((check) => !SUPERSEDED.includes(check)),
  ...[privilegeEscalation, capabilities, volumeTypes, nonRoot, rootUser, seccomp],
];
