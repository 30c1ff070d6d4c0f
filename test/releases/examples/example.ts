/**
 * For each difference, a script and what it prints on that release, but not on the one before. The expected text is
 * from upstream's source or tests, at the change that the release's file names.
 */
export type Examples = Record<string, [script: string, expected: string | RegExp]>;

/** A command that applies one object. */
export function apply(object: object, flags = ''): string {
  return `kubectl apply ${flags} -f - <<'EOF'\n${JSON.stringify(object)}\nEOF\n`;
}

export function pod(container: object = {}, spec: object = {}): object {
  const containers = [{ name: 'app', image: 'busybox:1.36', command: ['sleep', '1d'], ...container }];
  return { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'app' }, spec: { containers, ...spec } };
}

export function service(spec: object): object {
  return { apiVersion: 'v1', kind: 'Service', metadata: { name: 'web' }, spec: { ports: [{ port: 80 }], ...spec } };
}

export function autoscaler(spec: object): object {
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
  return {
    apiVersion: 'autoscaling/v2',
    kind: 'HorizontalPodAutoscaler',
    metadata: { name: 'web' },
    spec: { scaleTargetRef, maxReplicas: 3, ...spec },
  };
}

export const RUN = 'kubectl run web --image=nginx:1.27';
export const DEPLOY = 'kubectl create deployment web --image=nginx:1.27';

const FLAGS_FILE = '/var/lib/kubelet/kubeadm-flags.env';

/** Shows what is left of the flag after an upgrade, and puts the file back. */
export const UPGRADE_WITH_OLD_FLAG = `ssh root@worker-2 'cp ${FLAGS_FILE} flags; echo KUBELET_KUBEADM_ARGS=\\"--pod-infra-container-image=pause\\" > ${FLAGS_FILE}
  kubeadm upgrade node > /dev/null; cat ${FLAGS_FILE}; cp flags ${FLAGS_FILE}'`;
