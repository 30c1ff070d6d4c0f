import type { AdmissionPlugin } from '../call.ts';
import { defaultIngressClass } from '../kinds/ingress/ingress-class.ts';
import { ACCESS_PLUGINS } from './access/index.ts';
import { CLUSTER_PLUGINS } from './cluster/index.ts';
import { POD_SECURITY_PLUGINS } from './pod-security/plugins.ts';
import { POD_PLUGINS } from './pods/index.ts';
import { claimLimitRanger, podLimitRanger } from './policy/limit-ranger.ts';
import { podCountLimit } from './policy/pod-count-limit.ts';
import { quota } from './policy/quota.ts';
import { STORAGE_PLUGINS } from './storage/plugins.ts';

/** In the order in which they run. */
export const ADMISSION_PLUGINS: readonly AdmissionPlugin[] = [
  ...CLUSTER_PLUGINS,
  podLimitRanger,
  claimLimitRanger,
  ...POD_PLUGINS,
  ...POD_SECURITY_PLUGINS,
  defaultIngressClass,
  ...STORAGE_PLUGINS,
  podCountLimit,
  quota,
  ...ACCESS_PLUGINS,
];
