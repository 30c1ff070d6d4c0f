import type { Controller } from '../api/controller.ts';
import { daemonSetController } from './daemon-set/controller.ts';
import { deploymentController } from './deployment/controller.ts';
import { garbageCollector } from './garbage-collector.ts';
import { defaultServiceAccounts } from './namespaces/furnishing.ts';
import { taintEviction } from './nodes/taint-eviction.ts';
import { replicaSetController, replicationController } from './replica-set/controller.ts';

/** The controllers that need nothing but the cluster, in the order of their turns. */
export const CONTROLLERS: readonly Controller[] = [
  defaultServiceAccounts,
  garbageCollector,
  taintEviction,
  deploymentController,
  replicaSetController,
  replicationController,
  daemonSetController,
];
