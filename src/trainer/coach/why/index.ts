import { access } from './access.ts';
import { claim } from './claim.ts';
import { connection, lookup } from './connection.ts';
import { node } from './node.ts';
import { pod } from './pod.ts';
import { policy } from './policy.ts';
import { gateway, httpRoute, ingress } from './routing.ts';
import { service } from './service.ts';
import type { Subject } from './subject.ts';
import { volume } from './volume.ts';
import { workload } from './workload.ts';

/** In the order in which `why` lists them. */
export const SUBJECTS: readonly Subject[] = [
  // Scheduling and running
  pod,
  workload,
  node,
  // Routing
  ingress,
  gateway,
  httpRoute,
  // Networking
  service,
  connection,
  lookup,
  policy,
  // Permissions
  access,
  // Storage
  claim,
  volume,
];
