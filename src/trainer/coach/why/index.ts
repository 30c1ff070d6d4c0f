import { access } from './access.ts';
import { pod } from './pod.ts';
import type { Subject } from './subject.ts';

/** In the order in which `why` lists them. */
export const SUBJECTS: readonly Subject[] = [
  // Scheduling and running
  pod,
  // Permissions
  access,
];
