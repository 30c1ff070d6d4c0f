import type { ApiSettings } from '../../api/component-settings.ts';
import type { AdmissionPlugin } from '../call.ts';
import { defaultIngressClass } from '../kinds/ingress/ingress-class.ts';
import { bindingEscalation, roleEscalation } from './access/escalation.ts';
import { approvalRights, subjectRestriction } from './access/signing-requests.ts';
import { namespaceLifecycle } from './cluster/namespace-lifecycle.ts';
import { taintNodesByCondition } from './cluster/taint-nodes-by-condition.ts';
import {
  alwaysPullImages,
  denyServiceExternalIps,
  namespaceAutoProvision,
  namespaceExists,
  nodeRestriction,
} from './optional.ts';
import { POD_SECURITY_PLUGINS } from './pod-security/plugins.ts';
import { defaultTolerations } from './pods/default-tolerations.ts';
import { priority, singleDefaultPriority } from './pods/priority.ts';
import { runtimeClass } from './pods/runtime-class.ts';
import { serviceAccount } from './pods/service-account.ts';
import { claimLimitRanger, podLimitRanger } from './policy/limit-ranger.ts';
import { podCountLimit } from './policy/pod-count-limit.ts';
import { quota } from './policy/quota.ts';
import { STORAGE_PLUGINS } from './storage/plugins.ts';

/** By the names that the API server's flags know them by, in the order in which they run. */
type Plugins = Readonly<Record<string, readonly AdmissionPlugin[]>>;

/** On unless they are disabled. */
export const NAMED_PLUGINS: Plugins = {
  NamespaceLifecycle: [namespaceLifecycle],
  TaintNodesByCondition: [taintNodesByCondition],
  LimitRanger: [podLimitRanger, claimLimitRanger],
  ServiceAccount: [serviceAccount],
  Priority: [singleDefaultPriority, priority],
  DefaultTolerationSeconds: [defaultTolerations],
  RuntimeClass: [runtimeClass],
  PodSecurity: POD_SECURITY_PLUGINS,
  DefaultIngressClass: [defaultIngressClass],
  ...STORAGE_PLUGINS,
  CertificateSubjectRestriction: [subjectRestriction],
  CertificateApproval: [approvalRights],
  ResourceQuota: [quota],
};

/** Off unless they are enabled. */
export const OPTIONAL_PLUGINS: Plugins = {
  NamespaceAutoProvision: [namespaceAutoProvision],
  NamespaceExists: [namespaceExists],
  NodeRestriction: [nodeRestriction],
  AlwaysPullImages: [alwaysPullImages],
  DenyServiceExternalIPs: [denyServiceExternalIps],
};

export function pluginsWith({ enabledPlugins, disabledPlugins }: ApiSettings): AdmissionPlugin[] {
  return [
    ...Object.entries(OPTIONAL_PLUGINS).flatMap(([name, plugins]) => (enabledPlugins.includes(name) ? plugins : [])),
    ...Object.entries(NAMED_PLUGINS).flatMap(([name, plugins]) => (disabledPlugins.includes(name) ? [] : plugins)),
    // No flag switches these off.
    podCountLimit,
    roleEscalation,
    bindingEscalation,
  ];
}
