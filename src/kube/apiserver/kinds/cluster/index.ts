import type { Kind } from '../../call.ts';
import { ADMISSION_CONFIGURATION_KINDS } from './admission-configuration.ts';
import { apiService } from './api-service.ts';
import { componentStatus } from './component-status.ts';
import { event, groupedEvent } from './event.ts';
import { lease } from './lease.ts';
import { namespace } from './namespace.ts';
import { node } from './node.ts';
import { priorityClass } from './priority-class.ts';
import { runtimeClass } from './runtime-class.ts';

export const CLUSTER_KINDS: Kind[] = [
  ...ADMISSION_CONFIGURATION_KINDS,
  apiService,
  componentStatus,
  event,
  groupedEvent,
  lease,
  namespace,
  node,
  priorityClass,
  runtimeClass,
];
