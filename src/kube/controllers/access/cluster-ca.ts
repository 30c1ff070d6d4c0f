import type { ClusterView } from '../../api/view.ts';

/** The certificate of the cluster's authority, as the controller manager publishes it. */
export function clusterCaOf(view: ClusterView): string {
  return view.get('configmaps', { namespace: 'kube-system', name: 'kube-root-ca.crt' })?.data?.['ca.crt'] ?? '';
}
