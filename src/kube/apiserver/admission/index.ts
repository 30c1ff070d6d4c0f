import type { AdmissionPlugin } from '../call.ts';
import { defaultIngressClass } from '../kinds/ingress/ingress-class.ts';
import { bindingEscalation, roleEscalation } from './access/escalation.ts';
import { approvalRights, subjectRestriction } from './access/signing-requests.ts';
import { namespaceLifecycle } from './cluster/namespace-lifecycle.ts';
import { singleDefaultPriority } from './cluster/single-default-priority.ts';
import { taintNodesByCondition } from './cluster/taint-nodes-by-condition.ts';
import { POD_SECURITY_PLUGINS } from './pod-security/plugins.ts';
import { defaultTolerations } from './pods/default-tolerations.ts';
import { priority } from './pods/priority.ts';
import { runtimeClass } from './pods/runtime-class.ts';
import { serviceAccount } from './pods/service-account.ts';
import { claimLimitRanger, podLimitRanger } from './policy/limit-ranger.ts';
import { podCountLimit } from './policy/pod-count-limit.ts';
import { quota } from './policy/quota.ts';
import { STORAGE_PLUGINS } from './storage/plugins.ts';

/** In the order in which they run. */
export const ADMISSION_PLUGINS: readonly AdmissionPlugin[] = [
  namespaceLifecycle,
  taintNodesByCondition,
  singleDefaultPriority,
  podLimitRanger,
  claimLimitRanger,
  serviceAccount,
  priority,
  defaultTolerations,
  runtimeClass,
  ...POD_SECURITY_PLUGINS,
  defaultIngressClass,
  ...STORAGE_PLUGINS,
  podCountLimit,
  quota,
  roleEscalation,
  bindingEscalation,
  subjectRestriction,
  approvalRights,
];
