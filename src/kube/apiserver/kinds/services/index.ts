import type { Kind } from '../../call.ts';
import { service } from './service.ts';

export const SERVICE_KINDS: Kind[] = [service];
