import type { Kind } from '../../call.ts';
import { ingress } from './ingress.ts';
import { ingressClass } from './ingress-class.ts';

export const INGRESS_KINDS: readonly Kind[] = [ingress, ingressClass];
