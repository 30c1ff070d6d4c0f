import type { Kind } from '../call.ts';
import { ACCESS_KINDS } from './access/index.ts';
import { autoscaler } from './autoscaling/autoscaler.ts';
import { BATCH_KINDS } from './batch/index.ts';
import { CLUSTER_KINDS } from './cluster/index.ts';
import { CONFIGURATION_KINDS } from './configuration/index.ts';
import { definition } from './custom/definition.ts';
import { INGRESS_KINDS } from './ingress/index.ts';
import { NETWORK_KINDS } from './network/index.ts';
import { POD_KINDS } from './pods/index.ts';
import { POLICY_KINDS } from './policy/index.ts';
import { SERVICE_KINDS } from './services/index.ts';
import { STORAGE_KINDS } from './storage/index.ts';
import { WORKLOAD_KINDS } from './workloads/index.ts';

export const KINDS: readonly Kind[] = [
  ...ACCESS_KINDS,
  autoscaler,
  definition,
  ...INGRESS_KINDS,
  ...BATCH_KINDS,
  ...CLUSTER_KINDS,
  ...CONFIGURATION_KINDS,
  ...NETWORK_KINDS,
  ...POLICY_KINDS,
  ...POD_KINDS,
  ...SERVICE_KINDS,
  ...STORAGE_KINDS,
  ...WORKLOAD_KINDS,
];
