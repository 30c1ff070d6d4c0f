import { fromBase64, toBase64 } from '../../../base/base64.ts';
import { timestampOf } from '../../../base/clock.ts';
import { generateKey, privateKeyPem } from '../../../base/pki/keys.ts';
import { nameOf } from '../../../base/pki/name.ts';
import { createRequest } from '../../../base/pki/request.ts';
import type { Random } from '../../../base/random.ts';
import type { Machine } from '../../../machine/machine.ts';
import { SIGNING_REQUESTS } from '../../api/access/signing-requests.ts';
import type { Client } from '../../api/client.ts';
import type { ClusterView } from '../../api/view.ts';
import type { ClientConfig } from './client-config.ts';
import { type KubeconfigParts, kubeconfigText } from './kubeconfig-text.ts';

export const KUBELET_CLIENT_SIGNER = 'kubernetes.io/kube-apiserver-client-kubelet';
const pemPath = (which: string): string => `/var/lib/kubelet/pki/kubelet-client-${which}.pem`;

type Names = Pick<KubeconfigParts, 'clusterName' | 'userName' | 'context'>;

/** Those of a kubeconfig that the kubelet writes itself. */
const OWN_NAMES: Names = {
  clusterName: 'default-cluster',
  userName: 'default-auth',
  context: { name: 'default-context', namespace: 'default' },
};

/** Gives a kubelet its certificate and key, and the kubeconfig that names them through a link. */
export function installKubeletIdentity(
  { files }: Machine,
  path: string,
  config: ClientConfig,
  { pem, now, names = OWN_NAMES }: { pem: string; now: number; names?: Names },
): void {
  const [issued, current] = [pemPath(timestampOf(now).slice(0, -1).replace(/[T:]/g, '-')), pemPath('current')];
  const text = kubeconfigText({
    ...names,
    server: config.server,
    authority: config.credentials.certificateAuthority ?? '',
    user: { 'client-certificate': current, 'client-key': current },
  });
  files.write(issued, pem, { parents: true, mode: 0o600 });
  files.remove(current);
  files.symlink(issued, current);
  files.write(path, text, { parents: true, mode: 0o600 });
}

/** Asks for a node's client certificate, and calls back with it and its key once it is signed. Returns a way to stop. */
export function requestCertificate(
  { client, view, random }: { client: Client; view: ClusterView; random: Random },
  hostname: string,
  onIssued: (pem: string) => void,
): () => void {
  const key = generateKey(random);
  const request = toBase64(createRequest({ subject: nameOf(`system:node:${hostname}`, ['system:nodes']), key }));
  const { metadata } = client.create(SIGNING_REQUESTS, {
    metadata: { generateName: 'csr-' },
    spec: { request, signerName: KUBELET_CLIENT_SIGNER, usages: ['digital signature', 'client auth'] },
  });
  const stop = view.watch(({ object }) => {
    const issued = object.metadata.uid === metadata.uid && view.get(SIGNING_REQUESTS, metadata)?.status?.certificate;
    if (!issued) return;
    stop();
    onIssued(fromBase64(issued) + privateKeyPem(key));
  });
  return stop;
}
