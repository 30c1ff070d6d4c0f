import { SECOND, timestampOf } from '../../../../base/clock.ts';
import { type BoundClaims, namedUidOf, signToken, TOKEN_ISSUER } from '../../../api/access/tokens.ts';
import { serviceAccountName } from '../../../api/access/users.ts';
import { ApiError, notFound } from '../../../api/errors.ts';
import type { BoundObjectReference, ServiceAccount, TokenRequest } from '../../../api/generated/types.ts';
import type { Call, Kind } from '../../call.ts';
import { refuseInvalid } from '../../validation/field-path.ts';

const DEFAULT_SECONDS = 3600;
const SHORTEST_SECONDS = 600;
const LONGEST_SECONDS = 2 ** 32;

type Bound = Pick<BoundClaims['kubernetes.io'], 'pod' | 'secret' | 'node'>;

function boundClaims(
  { kind, name = '' }: BoundObjectReference,
  account: ServiceAccount,
  { store, namespace }: Call,
): Bound {
  if (kind === 'Secret' || kind === 'Node') {
    const object = kind === 'Node' ? store.get('nodes', { name }) : store.get('secrets', { namespace, name });
    if (!object) throw notFound(`${kind.toLowerCase()}s`, name);
    return kind === 'Node' ? { node: namedUidOf(object) } : { secret: namedUidOf(object) };
  }
  if (kind !== 'Pod') throw new ApiError('BadRequest', `cannot bind token to object of type /v1, Kind=${kind}`);
  const pod = store.get('pods', { namespace, name });
  if (!pod) throw notFound('pods', name);
  if (pod.spec.serviceAccountName !== account.metadata.name) {
    const message = `cannot bind token for serviceaccount "${account.metadata.name}" to pod running with different serviceaccount name.`;
    throw new ApiError('BadRequest', message);
  }
  const node = store.get('nodes', { name: pod.spec.nodeName ?? '' });
  return { ...(node && { node: namedUidOf(node) }), pod: namedUidOf(pod) };
}

function issueToken(request: TokenRequest, account: ServiceAccount, call: Call): TokenRequest {
  const { boundObjectRef } = request.spec;
  const expirationSeconds = request.spec.expirationSeconds ?? DEFAULT_SECONDS;
  const audiences = request.spec.audiences?.length ? request.spec.audiences : [TOKEN_ISSUER];
  refuseInvalid({ kind: 'TokenRequest', group: 'authentication.k8s.io' }, '', (at) => {
    const place = at.child('spec.expirationSeconds');
    if (expirationSeconds < SHORTEST_SECONDS)
      place.invalid(expirationSeconds, 'may not specify a duration less than 10 minutes');
    if (expirationSeconds > LONGEST_SECONDS)
      place.invalid(expirationSeconds, 'may not specify a duration larger than 2^32 seconds');
  });
  const { namespace = '', name } = account.metadata;
  const now = Math.floor(call.clock.now() / SECOND);
  const bound = boundObjectRef && boundClaims(boundObjectRef, account, call);
  const claims: BoundClaims = {
    aud: audiences,
    exp: now + expirationSeconds,
    iat: now,
    iss: TOKEN_ISSUER,
    // Not drawn from the server's own sequence: a Pod's token is made when it is first read, which may be by the grader.
    jti: call.random.fork(`${account.metadata.uid}/${bound?.pod?.uid}/${now}`).uuid(),
    'kubernetes.io': { namespace, ...bound, serviceaccount: namedUidOf(account) },
    nbf: now,
    sub: serviceAccountName({ namespace, name }),
  };
  return {
    ...request,
    metadata: { ...request.metadata, name, namespace, creationTimestamp: call.clock.timestamp() },
    spec: { ...request.spec, audiences, expirationSeconds },
    status: { token: signToken(call.store, claims), expirationTimestamp: timestampOf(claims.exp * SECOND) },
  };
}

export const serviceAccount: Kind<ServiceAccount> = {
  resource: 'serviceaccounts',
  prepare(account): void {
    if (account.secrets) account.secrets = account.secrets.map(({ name }) => ({ name }));
  },
  subresources: {
    token: {
      body: { apiVersion: 'authentication.k8s.io/v1', kind: 'TokenRequest' },
      create: (body, account, call) => issueToken(body as TokenRequest, account, call),
    },
  },
};
