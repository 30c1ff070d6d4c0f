import { fromBase64, toBase64 } from '../../../base/base64.ts';
import { type Certificate, parseCertificate } from '../../../base/pki/certificate.ts';
import { compareText } from '../../../base/text.ts';
import { readerOf } from '../../../kube/kubelet/service/client-config.ts';
import type { Machine } from '../../../machine/machine.ts';
import { PKI_FOLDER } from '../cluster/configuration.ts';
import { type AuthorityName, issue, loadAuthority } from './authorities.ts';
import { commandNameOf, LEAVES } from './certificates.ts';
import { KUBECONFIGS, kubeconfigPath } from './kubeconfigs.ts';
import type { NodeSetup } from './node-setup.ts';

/** A certificate that kubeadm can renew, in a file of its own or inside a kubeconfig. */
export interface Renewable {
  name: string;
  authority: AuthorityName;
  path: string;
}

const EMBEDDED_CERTIFICATE = /(?<=client-certificate-data: )\S+/;
const EMBEDDED_KEY = /(?<=client-key-data: )\S+/;

export const RENEWABLES: readonly Renewable[] = [
  ...LEAVES.map(({ name, authority }) => ({ name: commandNameOf(name), authority, path: `${PKI_FOLDER}/${name}.crt` })),
  ...[...KUBECONFIGS.keys()].map((name) => ({
    name: `${name}.conf`,
    authority: 'ca' as const,
    path: kubeconfigPath(name),
  })),
].sort((a, b) => compareText(a.name, b.name));

export function certificateAt(machine: Machine, path: string): Certificate | undefined {
  const text = readerOf(machine)(path) ?? '';
  const embedded = EMBEDDED_CERTIFICATE.exec(text)?.[0];
  return parseCertificate(embedded ? fromBase64(embedded) : text);
}

/** Signs the same names for another year. False where the certificate is missing. */
export function renew(node: NodeSetup, { path, authority }: Renewable): boolean {
  const { files } = node.machine;
  const old = certificateAt(node.machine, path);
  if (!old) return false;
  const { subject, usages, dnsNames, addresses, key } = old;
  const issuer = loadAuthority(node, authority);
  const pair = issue(node, { subject, usages, dnsNames, addresses }, issuer, key);
  if (path.endsWith('.crt')) {
    files.write(path, pair.certificate());
    files.write(path.replace(/crt$/, 'key'), pair.key(), { mode: 0o600 });
  } else {
    const text = files.read(path).replace(EMBEDDED_CERTIFICATE, toBase64(pair.certificate()));
    files.write(path, text.replace(EMBEDDED_KEY, toBase64(pair.key())));
  }
  return true;
}
