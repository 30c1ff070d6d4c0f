import type { AdmissionPlugin } from '../../call.ts';
import { defaultTolerations } from './default-tolerations.ts';
import { priority } from './priority.ts';
import { runtimeClass } from './runtime-class.ts';
import { serviceAccount } from './service-account.ts';

export const POD_PLUGINS: AdmissionPlugin[] = [serviceAccount, priority, defaultTolerations, runtimeClass];
