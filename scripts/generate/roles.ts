// Writes the roles and bindings that an API server makes for itself.
// Usage: tsx scripts/generate/roles.ts, with kubectl pointing at a new cluster of the release to follow.
import { writeFileSync } from 'node:fs';
import { getRaw } from './real-cluster.ts';

interface Listed {
  metadata: { name: string; namespace?: string; labels?: Record<string, string> };
}

const BUILT_IN_LABEL = 'kubernetes.io/bootstrapping';

function linesFor(plural: string): string[] {
  const { items } = getRaw<{ items: Listed[] }>(`/apis/rbac.authorization.k8s.io/v1/${plural}`);
  return items
    .filter(({ metadata }) => metadata.labels?.[BUILT_IN_LABEL])
    .map(({ metadata: { name, namespace, labels }, ...content }) =>
      JSON.stringify({ metadata: { name, namespace, labels }, ...content }),
    );
}

const kinds = {
  ClusterRole: 'clusterroles',
  ClusterRoleBinding: 'clusterrolebindings',
  Role: 'roles',
  RoleBinding: 'rolebindings',
};
const sections = Object.entries(kinds).map(([kind, plural]) => `"${kind}":[\n${linesFor(plural).join(',\n')}\n]`);
writeFileSync('src/kube/api/generated/roles.json', `{${sections.join(',')}}\n`);
