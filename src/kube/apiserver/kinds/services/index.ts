import type { Kind } from '../../call.ts';
import { serviceAddress, serviceRange } from './addresses.ts';
import { service } from './service.ts';

export const SERVICE_KINDS: Kind[] = [service, serviceAddress, serviceRange];
