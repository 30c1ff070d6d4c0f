import { toBase64 } from '../../../base/base64.ts';
import { toYamlCached } from '../../../base/yaml/cached.ts';

export interface KubeconfigParts {
  clusterName: string;
  server: string;
  authority: string;
  userName: string;
  user: Readonly<Record<string, string>>;
  /** Named USER@CLUSTER, and without a namespace, by default. */
  context?: { name: string; namespace: string };
}

export function kubeconfigText({ clusterName, server, authority, userName, user, context }: KubeconfigParts): string {
  const name = context?.name ?? `${userName}@${clusterName}`;
  return toYamlCached({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': name,
    clusters: [{ name: clusterName, cluster: { 'certificate-authority-data': toBase64(authority), server } }],
    contexts: [{ name, context: { cluster: clusterName, namespace: context?.namespace, user: userName } }],
    users: [{ name: userName, user }],
  });
}
