import type { PodSpec, SeccompProfile, SecurityContext } from '../../../api/generated/types.ts';
import type { FieldPath } from '../field-path.ts';
import { internalValue } from '../printed.ts';

const PROFILE_TYPES = ['Localhost', 'RuntimeDefault', 'Unconfined'];
const SYSCTL_NAME = '([a-z0-9]([-_a-z0-9]*[a-z0-9])?[\\./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?';

const validateId = (id: number | undefined, at: FieldPath): void => at.between(id, 0, 2 ** 31 - 1);

function validateProfile(profile: SeccompProfile | undefined, noun: string, at: FieldPath): void {
  if (!profile) return;
  const { type, localhostProfile } = profile;
  if (type) at.child('type').oneOf(type, PROFILE_TYPES);
  else at.child('type').required(`type is required when ${noun === 'seccomp' ? 'seccomp' : 'appArmor'}Profile is set`);
  if (type === 'Localhost' && localhostProfile === undefined) {
    at.child('localhostProfile').required(`must be set when ${noun} type is Localhost`);
  } else if (type !== 'Localhost' && localhostProfile !== undefined) {
    at.child('localhostProfile').invalid(profile, `can only be set when ${noun} type is Localhost`);
  }
}

export function validateContainerSecurity(context: SecurityContext, pod: PodSpec, at: FieldPath): void {
  const { allowPrivilegeEscalation, privileged, capabilities, procMount } = context;
  validateId(context.runAsUser, at.child('runAsUser'));
  validateId(context.runAsGroup, at.child('runAsGroup'));
  at.child('procMount').oneOf(procMount, ['Default', 'Unmasked']);
  if (procMount === 'Unmasked' && pod.hostUsers !== false) {
    at.child('procMount').invalid(procMount, '`hostUsers` must be false to use `Unmasked`');
  }
  validateProfile(context.seccompProfile, 'seccomp', at.child('seccompProfile'));
  if (allowPrivilegeEscalation === false) {
    const contradiction = (what: string): void =>
      at.invalid(
        internalValue(context, 'core/v1.SecurityContext'),
        `cannot set \`allowPrivilegeEscalation\` to false and ${what}`,
      );
    if (privileged) contradiction('`privileged` to true');
    if (capabilities?.add?.includes('CAP_SYS_ADMIN')) contradiction('`capabilities.Add` CAP_SYS_ADMIN');
  }
  validateProfile(context.appArmorProfile, 'AppArmor', at.child('appArmorProfile'));
}

export function validatePodSecurity(
  { securityContext: context = {}, shareProcessNamespace, hostPID }: PodSpec,
  at: FieldPath,
): void {
  for (const field of ['fsGroup', 'runAsUser', 'runAsGroup'] as const) validateId(context[field], at.child(field));
  at.child('supplementalGroups').each(context.supplementalGroups, validateId);
  if (shareProcessNamespace && hostPID) {
    at.child('shareProcessNamespace').invalid(true, 'ShareProcessNamespace and HostPID cannot both be enabled');
  }
  const names = new Set<string>();
  at.child('sysctls').each(context.sysctls, ({ name }, place) => {
    if (!name) place.child('name').required();
    else if (new RegExp(`^${SYSCTL_NAME}$`).test(name)) place.child('name').unique(name, names);
    else place.child('name').invalid(name, `must have at most 253 characters and match regex ^${SYSCTL_NAME}$`);
  });
  at.child('fsGroupChangePolicy').oneOf(context.fsGroupChangePolicy, ['Always', 'OnRootMismatch']);
  validateProfile(context.seccompProfile, 'seccomp', at.child('seccompProfile'));
  validateProfile(context.appArmorProfile, 'AppArmor', at.child('appArmorProfile'));
  at.child('supplementalGroupsPolicy').oneOf(context.supplementalGroupsPolicy, ['Merge', 'Strict']);
}
