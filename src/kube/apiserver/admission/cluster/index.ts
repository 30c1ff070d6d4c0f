import type { AdmissionPlugin } from '../../call.ts';
import { namespaceLifecycle } from './namespace-lifecycle.ts';
import { singleDefaultPriority } from './single-default-priority.ts';
import { taintNodesByCondition } from './taint-nodes-by-condition.ts';

export const CLUSTER_PLUGINS: AdmissionPlugin[] = [namespaceLifecycle, taintNodesByCondition, singleDefaultPriority];
