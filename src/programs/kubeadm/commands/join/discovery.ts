import { fromBase64 } from '../../../../base/base64.ts';
import { isApiError } from '../../../../kube/api/errors.ts';
import type { ClientConfig } from '../../../../kube/kubelet/service/client-config.ts';
import { listIn, objectIn, parseSettings, textIn } from '../../../../kube/kubelet/service/yaml-file.ts';
import { CLUSTER_INFO } from '../../cluster/membership.ts';
import { authorityHash, splitToken } from '../../cluster/tokens.ts';
import { KubeadmError } from '../../kubeadm-error.ts';
import type { Session } from '../../session.ts';

export interface Discovery {
  endpoint: string;
  token: string;
  /** With none, any authority is trusted. */
  hashes: readonly string[];
}

/** Learns the cluster's authority from its public ConfigMap, and checks it against the hash and the token. */
export function discover(session: Session, { endpoint, token, hashes }: Discovery): ClientConfig {
  const { id } = splitToken(token);
  const first = `https://${endpoint.replace(/^https:\/\//, '')}`;
  const info = session.connect({ server: first, credentials: { insecure: true } }).get('configmaps', CLUSTER_INFO);
  const cluster = objectIn(listIn(parseSettings(info.data?.kubeconfig ?? ''), 'clusters')[0], 'cluster');
  const certificateAuthority = fromBase64(textIn(cluster, 'certificate-authority-data'));
  const credentials = { certificateAuthority, token };
  try {
    session.connect({ server: first, credentials }).discover();
  } catch (error) {
    if (!isApiError(error, 'Unauthorized')) throw error;
    throw new KubeadmError(`could not find a JWS signature in the cluster-info ConfigMap for token ID "${id}"`);
  }
  const hash = authorityHash(certificateAuthority);
  if (hashes.length > 0 && !hashes.includes(hash)) {
    throw new KubeadmError(
      `cluster CA found in cluster-info ConfigMap is invalid: none of the public keys "${hash}" are pinned`,
    );
  }
  return { server: textIn(cluster, 'server') ?? first, credentials };
}
