// What the flags of the control plane's processes decide, for those who do those processes' work.
import { SECOND } from '../../base/clock.ts';

export interface ApiSettings {
  nodePorts: { first: number; last: number };
  /** The admission plugins that are switched on, or off, against their default. */
  enabledPlugins: readonly string[];
  disabledPlugins: readonly string[];
  tolerationSeconds: { notReady: number; unreachable: number };
  allowsPrivileged: boolean;
  /** With the authorization mode AlwaysAllow. */
  allowsEveryone: boolean;
}

export const DEFAULT_API_SETTINGS: ApiSettings = {
  nodePorts: { first: 30_000, last: 32_767 },
  enabledPlugins: [],
  disabledPlugins: [],
  tolerationSeconds: { notReady: 300, unreachable: 300 },
  allowsPrivileged: true,
  allowsEveryone: false,
};

export interface ManagerSettings {
  nodeMonitorPeriod: number;
  nodeMonitorGrace: number;
  nodeStartupGrace: number;
  /** How many finished Pods are kept; 0 or less keeps all. */
  terminatedPodLimit: number;
  /** By their names as the sources of events. */
  stoppedControllers: readonly string[];
}

export const DEFAULT_MANAGER_SETTINGS: ManagerSettings = {
  nodeMonitorPeriod: 5 * SECOND,
  nodeMonitorGrace: 50 * SECOND,
  nodeStartupGrace: 60 * SECOND,
  terminatedPodLimit: 12_500,
  stoppedControllers: [],
};
