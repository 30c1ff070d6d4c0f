import { createCipheriv, createDecipheriv } from 'node:crypto';
import { HOUR } from '../../../base/clock.ts';
import type { Client } from '../../../kube/api/client.ts';
import { controlledBy } from '../../../kube/api/objects.ts';
import { KubeadmError } from '../kubeadm-error.ts';
import { SHARED_FILES } from '../node/authorities.ts';
import { commandNameOf } from '../node/certificates.ts';
import type { NodeSetup } from '../node/node-setup.ts';
import { PKI_FOLDER } from './configuration.ts';
import { grantRead, group, SYSTEM_NAMESPACE } from './objects.ts';
import { JOINING_NODES } from './shared-config.ts';
import { createToken, generateToken } from './tokens.ts';

const SECRET = { namespace: SYSTEM_NAMESPACE, name: 'kubeadm-certs' };
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
export const CERTIFICATE_KEY_LENGTH = 64;

function keyBytes(key: string): Buffer {
  const bytes = Buffer.from(key, 'hex');
  if (bytes.length * 2 !== CERTIFICATE_KEY_LENGTH)
    throw new KubeadmError('the certificate key must be 32 bytes in hex');
  return bytes;
}

function seal(text: string, key: string, nonce: Buffer): string {
  const cipher = createCipheriv(CIPHER, keyBytes(key), nonce);
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

function unseal(data: string, key: Buffer): string {
  const bytes = Buffer.from(data, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES)).setAuthTag(
      bytes.subarray(-TAG_BYTES),
    );
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    throw new KubeadmError('error decoding secret data with provided key: cipher: message authentication failed');
  }
}

/** The Secret belongs to a token that lasts two hours, and goes when that does. */
export function uploadCertificates(client: Client, { machine, random, clock, say }: NodeSetup, key: string): void {
  say(`[upload-certs] Storing the certificates in Secret "${SECRET.name}" in the "${SECRET.namespace}" Namespace`);
  const sealed = (name: string): string =>
    seal(machine.files.read(`${PKI_FOLDER}/${name}`), key, Buffer.from(random.hex(2 * NONCE_BYTES), 'hex'));
  const data = Object.fromEntries(SHARED_FILES.map((name) => [commandNameOf(name), sealed(name)]));
  const description = 'Proxy for managing TTL for the kubeadm-certs secret';
  const owner = createToken(client, {
    token: generateToken(random),
    expiresAt: clock.now() + 2 * HOUR,
    description,
    usages: [],
    groups: [],
  });
  if (client.find('secrets', SECRET)) client.delete('secrets', SECRET);
  client.create('secrets', { metadata: { ...SECRET, ownerReferences: [controlledBy(owner)] }, data });
  grantRead(client, 'kubeadm:kubeadm-certs', { resource: 'secrets', ...SECRET }, [group(JOINING_NODES)]);
  say(`[upload-certs] Using certificate key:\n${key}`);
}

export function downloadCertificates(client: Client, { machine, say }: NodeSetup, key: string): void {
  say(
    `[download-certs] Downloading the certificates in Secret "${SECRET.name}" in the "${SECRET.namespace}" Namespace`,
  );
  const secret = client.find('secrets', SECRET);
  if (!secret) {
    throw new KubeadmError(
      `Secret "${SECRET.name}" was not found in the "${SECRET.namespace}" Namespace. This Secret might have expired. Please, run \`kubeadm init phase upload-certs --upload-certs\` on a control plane to generate a new one`,
    );
  }
  for (const name of SHARED_FILES) {
    const text = unseal(secret.data?.[commandNameOf(name)] ?? '', keyBytes(key));
    machine.files.write(`${PKI_FOLDER}/${name}`, text, { parents: true, mode: name.endsWith('.crt') ? 0o644 : 0o600 });
  }
  say(`[download-certs] Saving the certificates to the folder: "${PKI_FOLDER}"`);
}
