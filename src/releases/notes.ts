/** Whose version decides whether a difference applies. The API server also draws the tables of `kubectl get`. */
export type Component =
  'kubectl' | 'kubeadm' | 'kubelet' | 'kube-apiserver' | 'kube-controller-manager' | 'kube-scheduler' | 'add-ons';

/**
 * One thing that a release does otherwise than the one before. The upstream change that it follows is a pull request
 * of kubernetes/kubernetes, or else is named in words.
 */
export type DifferenceNote = readonly [component: Component, upstream: number | string, summary: string];

/** The versions of what comes with a release. Those of images are their tags. */
export interface Companions {
  etcd: string;
  coredns: string;
  pause: string;
  kustomize: string;
  containerd: string;
}

/** What the file of a release holds. */
export interface ReleaseNotes {
  /** The patch release that a cluster starts with. */
  version: string;
  companions: Companions;
  /** By the names that code asks for. */
  differences: Readonly<Record<string, DifferenceNote>>;
}
