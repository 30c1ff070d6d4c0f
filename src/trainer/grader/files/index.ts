import type { Probe } from '../probe.ts';
import { file } from './answer-file.ts';

export const FILE_PROBES: readonly Probe[] = [file];
