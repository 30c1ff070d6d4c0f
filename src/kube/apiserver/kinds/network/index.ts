import type { Kind } from '../../call.ts';
import { endpointSlice, endpoints } from './endpoints.ts';
import { networkPolicy } from './network-policy.ts';

export const NETWORK_KINDS: readonly Kind[] = [endpoints, endpointSlice, networkPolicy];
