import { NO_PLUGIN } from '../../../machine/cni.ts';
import type { Machine } from '../../../machine/machine.ts';
import type { Release } from '../../../releases/index.ts';
import type { EventReport } from '../../api/controller.ts';
import type { Pod, ServiceAccountTokenProjection } from '../../api/generated/types.ts';
import type { ObjectOf } from '../../api/objects.ts';
import type { ContainerRun } from '../runtime/container-run.ts';
import type { Ports } from '../runtime/ports.ts';
import type { KubeletProcess } from '../service/kubelet-process.ts';
import type { Surroundings } from '../surroundings.ts';

/** What a Pod needs of the kubelet that runs it. */
export interface Host {
  readonly machine: Machine;
  /** From the latest start of its process. */
  readonly dns: Pick<KubeletProcess, 'clusterDns' | 'clusterDomain'>;
  readonly release: Release;
  readonly hostPorts: Ports;
  isActive(): boolean;
  /** Undefined while the node has no Pod network. */
  takeAddress(): string | undefined;
  requestToken(pod: Pod, projection: ServiceAccountTokenProjection): string;
  /** Called after each pass over a Pod, whose status or events may then be news. */
  onSynced(pod: Pod): void;
}

/** Why the kubelet ended or refused a Pod. */
export interface Failure {
  reason: string;
  message: string;
}

export type ConfigResource = 'configmaps' | 'secrets';

/** What the containers and volumes of one Pod share. */
export interface Sandbox {
  readonly surroundings: Surroundings;
  readonly host: Host;
  readonly pod: Pod;
  readonly address: string | undefined;
  readonly ports: Ports;
  running(): ContainerRun[];
  /** Reads an object of the Pod's namespace. The Pod is looked at again when that object changes. */
  lookUp<Key extends ConfigResource>(resource: Key, name: string): ObjectOf<Key> | undefined;
  report(event: EventReport): void;
  fail(failure: Failure): void;
  /** Stops all that runs, and starts again with the first init container. The volumes and the address stay. */
  restartAll(): void;
  /** Asks for a pass over the Pod, now or at a later time. */
  wake(time?: number): void;
}

/** Something in a Pod's spec that the kubelet cannot honour. The message is the kubelet's own. */
export class SetupError extends Error {}

export const NO_NETWORK = `container runtime network not ready: NetworkReady=false reason:${NO_PLUGIN.reason} message:${NO_PLUGIN.message}`;
