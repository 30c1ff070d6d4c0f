import type { Kind } from '../../call.ts';
import { configMap } from './config-map.ts';
import { secret } from './secret.ts';

export const CONFIGURATION_KINDS: Kind[] = [configMap, secret];
