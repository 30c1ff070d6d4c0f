import type { Kind } from '../../call.ts';
import { binding } from './binding.ts';
import { pod } from './pod.ts';

export const POD_KINDS: Kind[] = [binding, pod];
