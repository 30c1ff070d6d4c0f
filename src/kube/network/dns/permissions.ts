import { decideAccess } from '../../api/access/decision.ts';
import { serviceAccountName, withImpliedGroups } from '../../api/access/users.ts';
import type { Pod } from '../../api/generated/types.ts';
import type { ClusterView } from '../../api/view.ts';

export interface Watched {
  group: string;
  resource: string;
}

const WATCHED: readonly Watched[] = [
  { group: '', resource: 'services' },
  { group: '', resource: 'namespaces' },
  { group: 'discovery.k8s.io', resource: 'endpointslices' },
];

/** The first resource that CoreDNS's Pod needs and may not list. */
export function unreadableResource(
  view: ClusterView,
  { metadata: { namespace = '' }, spec }: Pod,
): Watched | undefined {
  const name = serviceAccountName({ namespace, name: spec.serviceAccountName ?? 'default' });
  const user = withImpliedGroups({ name, groups: [] });
  return WATCHED.find((watched) => !decideAccess(view, user, { verb: 'list', ...watched }).allowed);
}
