import type { Kind } from '../call.ts';
import { ACCESS_KINDS } from './access/index.ts';
import { CLUSTER_KINDS } from './cluster/index.ts';
import { POD_KINDS } from './pods/index.ts';
import { SERVICE_KINDS } from './services/index.ts';
import { WORKLOAD_KINDS } from './workloads/index.ts';

export const KINDS: readonly Kind[] = [
  ...ACCESS_KINDS,
  ...CLUSTER_KINDS,
  ...POD_KINDS,
  ...SERVICE_KINDS,
  ...WORKLOAD_KINDS,
];
