import { hash } from 'node:crypto';
import { timestampOf } from '../../../base/clock.ts';
import { parseCertificate } from '../../../base/pki/certificate.ts';
import type { Random } from '../../../base/random.ts';
import type { Client } from '../../../kube/api/client.ts';
import type { Secret } from '../../../kube/api/generated/types.ts';
import type { ObjectRef } from '../../../kube/api/objects.ts';
import { TOKEN_TYPE } from '../../../kube/control-plane/token-cleaner.ts';
import { KubeadmError } from '../kubeadm-error.ts';
import { SYSTEM_NAMESPACE as namespace } from './objects.ts';

export const TOKEN_USAGES = ['signing', 'authentication'];
export const TOKEN_FORM = /^([a-z0-9]{6})\.([a-z0-9]{16})$/;

export interface TokenPlan {
  token: string;
  /** Undefined for one that lasts for ever. */
  expiresAt: number | undefined;
  description: string;
  usages: readonly string[];
  groups: readonly string[];
}

export function generateToken(random: Random): string {
  return [6, 16].map((length) => random.text(length, '0123456789abcdefghijklmnopqrstuvwxyz')).join('.');
}

export function splitToken(token: string): { id: string; secret: string } {
  const [, id, secret] = TOKEN_FORM.exec(token) ?? [];
  if (id && secret) return { id, secret };
  throw new KubeadmError(
    `the bootstrap token "${token}" was not of the form "\\\\A([a-z0-9]{6})\\\\.([a-z0-9]{16})\\\\z"`,
  );
}

export const tokenRef = (id: string): ObjectRef => ({ namespace, name: `bootstrap-token-${id}` });

export function createToken(client: Client, { token, expiresAt, description, usages, groups }: TokenPlan): Secret {
  const { id, secret } = splitToken(token);
  if (client.find('secrets', tokenRef(id))) throw new KubeadmError(`a token with id "${id}" already exists`);
  const stringData = {
    'token-id': id,
    'token-secret': secret,
    ...(description && { description }),
    ...(expiresAt && { expiration: timestampOf(expiresAt) }),
    ...(groups.length > 0 && { 'auth-extra-groups': groups.join() }),
    ...Object.fromEntries(usages.map((usage) => [`usage-bootstrap-${usage}`, 'true'])),
  };
  return client.create('secrets', { metadata: tokenRef(id), type: TOKEN_TYPE, stringData });
}

/** What `--discovery-token-ca-cert-hash` takes. */
export function authorityHash(pem: string): string {
  return `sha256:${hash('sha256', parseCertificate(pem)?.key.info ?? '')}`;
}

export function joinWords(server: string, token: string, authority: string): [start: string, proof: string] {
  return [
    `kubeadm join ${server.replace(/^https:\/\//, '')} --token ${token}`,
    `--discovery-token-ca-cert-hash ${authorityHash(authority)}`,
  ];
}
