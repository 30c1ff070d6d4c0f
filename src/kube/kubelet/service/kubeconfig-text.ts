import { toBase64 } from '../../../base/base64.ts';
import { toYamlCached } from '../../../base/yaml/cached.ts';

export interface KubeconfigParts {
  clusterName: string;
  server: string;
  authority: string;
  userName: string;
  user: Readonly<Record<string, string>>;
}

export function kubeconfigText({ clusterName, server, authority, userName, user }: KubeconfigParts): string {
  const context = `${userName}@${clusterName}`;
  return toYamlCached({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': context,
    clusters: [{ name: clusterName, cluster: { 'certificate-authority-data': toBase64(authority), server } }],
    contexts: [{ name: context, context: { cluster: clusterName, user: userName } }],
    users: [{ name: userName, user }],
  });
}
