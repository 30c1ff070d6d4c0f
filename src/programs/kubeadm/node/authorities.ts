import { MINUTE, YEAR } from '../../../base/clock.ts';
import {
  type CertificateTemplate,
  type Issuer,
  issueCertificate,
  newSerial,
  parseCertificate,
} from '../../../base/pki/certificate.ts';
import { generateKey, type Key, parsePrivateKey, privateKeyPem, publicKeyPem } from '../../../base/pki/keys.ts';
import { nameOf } from '../../../base/pki/name.ts';
import { readerOf } from '../../../kube/kubelet/service/client-config.ts';
import { PKI_FOLDER } from '../cluster/configuration.ts';
import { KubeadmError } from '../kubeadm-error.ts';
import type { NodeSetup } from './node-setup.ts';

/** By the path of their files, with their common names. */
export const AUTHORITIES = { ca: 'kubernetes', 'front-proxy-ca': 'front-proxy-ca', 'etcd/ca': 'etcd-ca' } as const;
export type AuthorityName = keyof typeof AUTHORITIES;

/** What every control-plane node of a cluster has the same. */
export const SHARED_FILES = [
  ...Object.keys(AUTHORITIES).flatMap((name) => [`${name}.crt`, `${name}.key`]),
  'sa.key',
  'sa.pub',
];

const BACKDATE = 5 * MINUTE;

export type Identity = Pick<CertificateTemplate, 'subject' | 'usages' | 'dnsNames' | 'addresses' | 'isCa'>;

/** A certificate and its key, whose texts are worked out only when someone reads them. */
export interface Pair {
  certificate(): string;
  key(): string;
}

/** Without an issuer it is an authority, which signs itself and lasts ten years. */
export function issue(
  { clock, random }: NodeSetup,
  identity: Identity,
  issuer?: Issuer,
  key: Key = generateKey(random),
): Pair {
  const template = {
    ...identity,
    key,
    isCa: !issuer,
    serial: newSerial(random),
    notBefore: clock.now() - BACKDATE,
    notAfter: clock.now() + (issuer ? 1 : 10) * YEAR,
  };
  return { certificate: () => issueCertificate(template, issuer ?? template), key: () => privateKeyPem(key) };
}

export function writePair({ machine: { files } }: NodeSetup, name: string, pair: Pair): void {
  files.writeLazily(`${PKI_FOLDER}/${name}.crt`, pair.certificate);
  files.writeLazily(`${PKI_FOLDER}/${name}.key`, pair.key, { mode: 0o600 });
}

export function loadAuthority({ machine }: NodeSetup, name: AuthorityName): Issuer & { pem: string } {
  const path = `${PKI_FOLDER}/${name}`;
  const pem = readerOf(machine)(`${path}.crt`) ?? '';
  const certificate = parseCertificate(pem);
  if (!certificate)
    throw new KubeadmError(`failure loading ${name} certificate: couldn't load the certificate file ${path}.crt`);
  const key = parsePrivateKey(readerOf(machine)(`${path}.key`) ?? '');
  if (!key)
    throw new KubeadmError(
      `failure loading ${name} certificate authority: couldn't load the private key file ${path}.key`,
    );
  return { subject: certificate.subject, key, pem };
}

export function ensureAuthority(node: NodeSetup, name: AuthorityName): void {
  if (node.machine.files.stat(`${PKI_FOLDER}/${name}.crt`)) {
    node.say(`[certs] Using existing ${name} certificate authority`);
    return;
  }
  node.say(`[certs] Generating "${name}" certificate and key`);
  const commonName = AUTHORITIES[name];
  const usages = ['digital signature', 'key encipherment', 'cert sign'];
  writePair(node, name, issue(node, { subject: nameOf(commonName), dnsNames: [commonName], usages }));
}

export function ensureServiceAccountKey({ machine: { files }, random, say }: NodeSetup): void {
  if (files.stat(`${PKI_FOLDER}/sa.key`)) {
    say('[certs] Using the existing "sa" key');
    return;
  }
  say('[certs] Generating "sa" key and public key');
  const key = generateKey(random);
  files.writeLazily(`${PKI_FOLDER}/sa.key`, () => privateKeyPem(key), { mode: 0o600 });
  files.writeLazily(`${PKI_FOLDER}/sa.pub`, () => publicKeyPem(key), { mode: 0o600 });
}
