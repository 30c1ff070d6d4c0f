/** What the kubelet's process has read from its flags, its configuration and its kubeconfig. */
export interface KubeletSettings {
  staticPodPath?: string;
  clusterDns: readonly string[];
  clusterDomain: string;
  maxPods: number;
  /** False while its kubeconfig leads to no API server that accepts it. */
  reachesApi(): boolean;
  /** Adds a line to the kubelet's journal. */
  log(text: string): void;
}

export const DEFAULT_SETTINGS: KubeletSettings = {
  clusterDns: ['10.96.0.10'],
  clusterDomain: 'cluster.local',
  maxPods: 110,
  reachesApi: () => true,
  log: () => {},
};
