import type { Kind } from '../../call.ts';
import { namespace } from './namespace.ts';
import { node } from './node.ts';
import { priorityClass } from './priority-class.ts';

export const CLUSTER_KINDS: Kind[] = [namespace, node, priorityClass];
