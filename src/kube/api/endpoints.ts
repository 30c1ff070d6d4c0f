import type { EndpointSlice } from './generated/types.ts';
import type { ObjectRef } from './objects.ts';
import type { ClusterView } from './view.ts';

export const SLICES = 'endpointslices.discovery.k8s.io';
export const SERVICE_NAME_LABEL = 'kubernetes.io/service-name';
export const SKIP_MIRROR_LABEL = 'endpointslice.kubernetes.io/skip-mirror';

/** A label ties a slice to its Service, whoever made it. */
export function slicesOf(view: ClusterView, { namespace, name }: ObjectRef): EndpointSlice[] {
  return view.list(SLICES, namespace).filter(({ metadata }) => metadata.labels?.[SERVICE_NAME_LABEL] === name);
}
