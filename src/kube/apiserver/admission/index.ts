import type { AdmissionPlugin } from '../call.ts';
import { ACCESS_PLUGINS } from './access/index.ts';
import { CLUSTER_PLUGINS } from './cluster/index.ts';
import { POD_PLUGINS } from './pods/index.ts';

/** In the order in which they run. */
export const ADMISSION_PLUGINS: readonly AdmissionPlugin[] = [...CLUSTER_PLUGINS, ...POD_PLUGINS, ...ACCESS_PLUGINS];
