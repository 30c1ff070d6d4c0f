// A check may write labels in place of a namespace's name, for one that is made later: `app=probe in team=red`.
import type { ObjectOf, ObjectRef, ResourceKey } from '../../../kube/api/objects.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { isImaginedNamespace, labelsOf } from './parties.ts';

function imaginedNamespace(name: string): ObjectOf<'namespaces'> {
  const labels = { 'kubernetes.io/metadata.name': 'a-new-namespace', ...labelsOf(name) };
  const metadata = { name, labels, uid: '', creationTimestamp: '', resourceVersion: '' };
  return { apiVersion: 'v1', kind: 'Namespace', metadata, spec: {}, status: {} };
}

export function withImaginedNamespaces(view: ClusterView): ClusterView {
  return {
    get: <Key extends ResourceKey>(resource: Key, ref: ObjectRef) =>
      resource === 'namespaces' && isImaginedNamespace(ref.name)
        ? (imaginedNamespace(ref.name) as ObjectOf<Key>)
        : view.get(resource, ref),
    list: (resource, namespace) => view.list(resource, namespace),
    count: (resource) => view.count(resource),
    resources: () => view.resources(),
    byUid: (uid) => view.byUid(uid),
    dependents: (uid) => view.dependents(uid),
    ownedBy: (resource, uid) => view.ownedBy(resource, uid),
    podsOn: (node) => view.podsOn(node),
    wasScheduled: (pod) => view.wasScheduled(pod),
    wasOverridden: (budget) => view.wasOverridden(budget),
    watch: (listener) => view.watch(listener),
  };
}
