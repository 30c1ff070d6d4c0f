import type { SecurityContext } from '../../../../../kube/api/generated/types.ts';

export interface Profile {
  /** Of a container that debugs a Pod. */
  inPod?: SecurityContext;
  /** Of a container that debugs a node. */
  onNode?: SecurityContext;
  sharesHost?: boolean;
  mountsHost?: boolean;
}

const NETWORK_ADMIN = { capabilities: { add: ['NET_ADMIN', 'NET_RAW'] } };
const RESTRICTED = {
  runAsNonRoot: true,
  allowPrivilegeEscalation: false,
  capabilities: { drop: ['ALL'] },
  seccompProfile: { type: 'RuntimeDefault' },
};

export const PROFILES: ReadonlyMap<string, Profile> = new Map([
  ['legacy', { sharesHost: true, mountsHost: true }],
  ['general', { inPod: { capabilities: { add: ['SYS_PTRACE'] } }, sharesHost: true, mountsHost: true }],
  ['baseline', {}],
  ['restricted', { inPod: RESTRICTED, onNode: RESTRICTED }],
  ['netadmin', { inPod: NETWORK_ADMIN, onNode: NETWORK_ADMIN, sharesHost: true }],
  ['sysadmin', { inPod: { privileged: true }, onNode: { privileged: true }, sharesHost: true, mountsHost: true }],
]);
