/** The release of Kubernetes that the simulator follows. */
export const KUBERNETES_MINOR = '1.34';
export const KUBERNETES_VERSION = `v${KUBERNETES_MINOR}.3`;
export const KUSTOMIZE_VERSION = 'v5.7.1';
