/** A kubelet that has read its flags and configuration, and is running. */
export interface KubeletProcess {
  /** Such as `v1.34.3`. */
  readonly version: string;
  readonly staticPodPath: string | undefined;
  readonly clusterDns: readonly string[];
  readonly clusterDomain: string;
  readonly maxPods: number;
  /** What it registers a new Node with, besides the well-known labels. */
  readonly nodeLabels: Readonly<Record<string, string>>;
  /** Without this it still runs its containers and static Pods, but learns and reports nothing. */
  reachesApiServer(): boolean;
  /** Writes a line to the kubelet's journal. */
  complain(message: string): void;
}

/** The kubelet services of all machines. */
export interface KubeletProcesses {
  /** Undefined while it is stopped or crashing. Each start gives a new object. */
  on(hostname: string): KubeletProcess | undefined;
  /** Calls back when a kubelet starts or ends, and when it gains or loses the API server. */
  onChange(listener: (hostname: string) => void): void;
}
