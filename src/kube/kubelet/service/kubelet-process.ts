import type { Listeners } from '../../../base/listeners.ts';
import type { KubeletLog } from './kubelet-log.ts';
import type { KubeletSettings } from './settings.ts';

/** A kubelet that has read its flags and configuration, and is running. */
export interface KubeletProcess extends KubeletSettings {
  /** Such as `v1.34.3`. */
  readonly version: string;
  readonly log: KubeletLog;
  /** Without this it still runs its containers and static Pods, but learns and reports nothing. */
  reachesApiServer(): boolean;
}

/** The kubelet services of all machines. */
export interface KubeletProcesses {
  /** Undefined while it is stopped or crashing. Each start gives a new object. */
  on(hostname: string): KubeletProcess | undefined;
  /** Told when a kubelet starts or ends, and when it gains or loses the API server. */
  readonly changes: Listeners<[hostname: string]>;
}
