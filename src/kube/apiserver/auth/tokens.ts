import { fromBase64 } from '../../../base/base64.ts';
import { SECOND } from '../../../base/clock.ts';
import {
  type BoundClaims,
  claimsOf,
  isBound,
  LEGACY_PREFIX,
  type LegacyClaims,
  type NamedUid,
  TOKEN_ISSUER,
} from '../../api/access/tokens.ts';
import { withImpliedGroups } from '../../api/access/users.ts';
import type { ResourceKey } from '../../api/objects.ts';
import type { UserInfo } from '../../api/request.ts';
import type { ClusterView } from '../../api/view.ts';

const EXTRA = 'authentication.kubernetes.io/';

function boundUser(
  view: ClusterView,
  claims: BoundClaims,
  now: number,
  audiences: readonly string[],
): UserInfo | undefined {
  const { namespace, serviceaccount, pod, secret, node } = claims['kubernetes.io'];
  const exists = (resource: ResourceKey, bound: NamedUid | undefined): boolean =>
    !bound || view.get(resource, { namespace, name: bound.name })?.metadata.uid === bound.uid;
  const isCurrent = now <= claims.exp * SECOND && claims.aud.some((audience) => audiences.includes(audience));
  if (!isCurrent || !exists('serviceaccounts', serviceaccount) || !exists('pods', pod) || !exists('secrets', secret)) {
    return undefined;
  }
  const extra = {
    [`${EXTRA}credential-id`]: [`JTI=${claims.jti}`],
    ...(node && { [`${EXTRA}node-name`]: [node.name], [`${EXTRA}node-uid`]: [node.uid] }),
    ...(pod && { [`${EXTRA}pod-name`]: [pod.name], [`${EXTRA}pod-uid`]: [pod.uid] }),
  };
  return { name: claims.sub, uid: serviceaccount.uid, groups: [], extra };
}

function legacyUser(view: ClusterView, claims: LegacyClaims): UserInfo | undefined {
  const claim = (name: string): string => claims[LEGACY_PREFIX + name] ?? '';
  const namespace = claim('namespace');
  const uid = view.get('serviceaccounts', { namespace, name: claim('service-account.name') })?.metadata.uid;
  const secret = view.get('secrets', { namespace, name: claim('secret.name') });
  return secret && uid === claim('service-account.uid') ? { name: claims.sub ?? '', uid, groups: [] } : undefined;
}

/** The kind of token that `kubeadm join` shows. */
function bootstrapUser(view: ClusterView, token: string, now: number): UserInfo | undefined {
  const [, id, secretPart] = /^([a-z0-9]{6})\.([a-z0-9]{16})$/.exec(token) ?? [];
  const secret = view.get('secrets', { namespace: 'kube-system', name: `bootstrap-token-${id}` });
  if (secret?.type !== 'bootstrap.kubernetes.io/token') return undefined;
  const field = (key: string): string => fromBase64(secret.data?.[key]);
  const isUsable = field('token-secret') === secretPart && field('usage-bootstrap-authentication') === 'true';
  if (!isUsable || Date.parse(field('expiration')) < now) return undefined;
  const extraGroups = field('auth-extra-groups').split(',').filter(Boolean);
  return { name: `system:bootstrap:${id}`, groups: ['system:bootstrappers', ...extraGroups] };
}

export function userOfToken(
  view: ClusterView,
  token: string,
  now: number,
  audiences: readonly string[] = [TOKEN_ISSUER],
): UserInfo | undefined {
  const claims = claimsOf(view, token);
  let user: UserInfo | undefined;
  if (!claims) user = bootstrapUser(view, token, now);
  else user = isBound(claims) ? boundUser(view, claims, now, audiences) : legacyUser(view, claims);
  return user && withImpliedGroups(user);
}
