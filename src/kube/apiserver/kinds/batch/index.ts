import type { Kind } from '../../call.ts';
import { cronJob } from './cron-job.ts';
import { job } from './job.ts';

export const BATCH_KINDS: Kind[] = [cronJob, job];
