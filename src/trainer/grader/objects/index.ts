import type { Probe } from '../probe.ts';
import { absent } from './absent.ts';
import { count } from './count.ts';
import { exists } from './exists.ts';
import { fields } from './fields.ts';
import { label } from './label.ts';
import { unchanged } from './unchanged.ts';

export const OBJECT_PROBES: readonly Probe[] = [exists, absent, fields, label, count, unchanged];
