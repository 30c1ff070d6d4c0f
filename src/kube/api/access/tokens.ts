// ServiceAccount tokens: JSON Web Tokens with the real claims.
import { isObject } from '../../../base/json.ts';
import { type Key, keyIdOf, sign } from '../../../base/pki/keys.ts';
import type { ServiceAccount } from '../generated/types.ts';
import type { KubeObject } from '../objects.ts';
import type { AccessView } from './grants.ts';
import { serviceAccountName } from './users.ts';

export const TOKEN_ISSUER = 'https://kubernetes.default.svc.cluster.local';
export const LEGACY_PREFIX = 'kubernetes.io/serviceaccount/';

export interface NamedUid {
  name: string;
  uid: string;
}

export interface BoundClaims {
  aud: string[];
  exp: number;
  iat: number;
  iss: string;
  jti: string;
  'kubernetes.io': { namespace: string; node?: NamedUid; pod?: NamedUid; secret?: NamedUid; serviceaccount: NamedUid };
  nbf: number;
  sub: string;
}

/** Of a token in a Secret, which never expires. */
export type LegacyClaims = Record<string, string>;

export const namedUidOf = ({ metadata: { name, uid } }: KubeObject): NamedUid => ({ name, uid });

/** Tied to the cluster's identity, so that a token outlives a restore but not a new cluster. */
function signingKey(view: AccessView): Key {
  return { info: Buffer.from(view.get('namespaces', { name: 'kube-system' })?.metadata.uid ?? '') };
}

const encodePart = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString('base64url');

export function signToken(view: AccessView, claims: BoundClaims | LegacyClaims): string {
  const key = signingKey(view);
  const body = `${encodePart({ alg: 'RS256', kid: keyIdOf(key).toString('base64url') })}.${encodePart(claims)}`;
  return `${body}.${sign(key, body).toString('base64url')}`;
}

export function legacyToken(view: AccessView, account: ServiceAccount, secretName: string): string {
  const { namespace = '', name, uid } = account.metadata;
  return signToken(view, {
    iss: 'kubernetes/serviceaccount',
    [`${LEGACY_PREFIX}namespace`]: namespace,
    [`${LEGACY_PREFIX}secret.name`]: secretName,
    [`${LEGACY_PREFIX}service-account.name`]: name,
    [`${LEGACY_PREFIX}service-account.uid`]: uid,
    sub: serviceAccountName({ namespace, name }),
  });
}

/** Undefined for anything that this cluster did not sign. */
export function claimsOf(view: AccessView, token: string): BoundClaims | LegacyClaims | undefined {
  const [header, payload = '', signature] = token.split('.');
  if (signature !== sign(signingKey(view), `${header}.${payload}`).toString('base64url')) return undefined;
  return JSON.parse(Buffer.from(payload, 'base64url').toString());
}

export const isBound = (claims: BoundClaims | LegacyClaims): claims is BoundClaims => isObject(claims['kubernetes.io']);
