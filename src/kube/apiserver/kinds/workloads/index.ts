import type { Kind } from '../../call.ts';
import { daemonSet } from './daemon-set.ts';
import { deployment } from './deployment.ts';
import { replicaSet } from './replica-set.ts';

export const WORKLOAD_KINDS: Kind[] = [daemonSet, deployment, replicaSet];
