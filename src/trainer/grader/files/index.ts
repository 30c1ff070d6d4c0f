import type { Probe } from '../probe.ts';
import { file } from './answer-file.ts';
import { document } from './document.ts';
import { noFile } from './no-file.ts';

export const FILE_PROBES: readonly Probe[] = [file, document, noFile];
