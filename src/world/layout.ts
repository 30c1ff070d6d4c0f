import type { Release } from '../releases/index.ts';

/** `prepared` has the runtime and the Kubernetes packages but has not joined; `bare` has only Ubuntu. */
export const HOST_ROLES = ['control-plane', 'worker', 'prepared', 'bare'] as const;
export type HostRole = (typeof HOST_ROLES)[number];

/** How a world differs from the standard cluster. */
export interface ClusterLayout {
  /** That of the world's release by default; an older one makes a cluster to upgrade. */
  version?: string;
  /** More hosts, or other roles for the standard ones. With no control plane there is no cluster yet. */
  hosts?: Readonly<Record<string, { role: HostRole; version?: string }>>;
  /** False leaves the nodes NotReady until a network plugin is installed. */
  cni?: boolean;
  /** Gives the cluster the stable endpoint that a second control-plane node needs. */
  controlPlaneEndpoint?: boolean;
}

export interface HostPlan {
  hostname: string;
  address: string;
  role: HostRole;
  version: string;
}

export const FIRST_HOST = 'controlplane';
/** Where the exam starts. It has no kubectl. */
export const JUMP_HOST = { hostname: 'base', address: '192.0.2.2' };

const STANDARD_HOSTS: NonNullable<ClusterLayout['hosts']> = {
  [FIRST_HOST]: { role: 'control-plane' },
  'worker-1': { role: 'worker' },
  'worker-2': { role: 'worker' },
};

export function planHosts(layout: ClusterLayout, release: Release): HostPlan[] {
  const { hosts, version: common = release.version } = layout;
  const all = Object.entries({ ...STANDARD_HOSTS, ...hosts });
  const hasCluster = all.some(([, { role }]) => role === 'control-plane');
  return all.map(([hostname, { role, version = common }], index) => ({
    hostname,
    address: `192.0.2.${10 + index}`,
    role: role === 'worker' && !hasCluster ? 'prepared' : role,
    version,
  }));
}
