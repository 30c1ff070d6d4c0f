/** A failure that kubeadm reports in its own words. */
export class KubeadmError extends Error {}
