// Questions about access, which the server answers without storing anything.

import { missingRolesText } from '../../../api/access/decision.ts';
import { bindingsIn, grantsOf } from '../../../api/access/grants.ts';
import type { Action } from '../../../api/access/rules.ts';
import { TOKEN_ISSUER } from '../../../api/access/tokens.ts';
import { ApiError } from '../../../api/errors.ts';
import type {
  SelfSubjectReview,
  SelfSubjectRulesReview,
  SubjectAccessReview,
  SubjectAccessReviewSpec,
  TokenReview,
  UserInfo as UserStatus,
} from '../../../api/generated/types.ts';
import type { UserInfo } from '../../../api/request.ts';
import { authorize } from '../../auth/authorize.ts';
import { userOfToken } from '../../auth/tokens.ts';
import type { Call, Kind } from '../../call.ts';
import { refuseInvalid } from '../../validation/field-path.ts';

function userStatus({ name, groups, uid, extra }: UserInfo): UserStatus {
  return { username: name, ...(uid && { uid }), groups: [...groups], ...(extra && { extra }) };
}

function actionAskedAbout({ resourceAttributes, nonResourceAttributes }: SubjectAccessReviewSpec): Action {
  if (!resourceAttributes) return { verb: '', path: '', ...nonResourceAttributes };
  return { verb: '', group: '', resource: '', ...resourceAttributes };
}

function accessReview(
  plural: string,
  userOf: (spec: SubjectAccessReviewSpec, call: Call) => UserInfo,
): Kind<SubjectAccessReview> {
  return {
    resource: `${plural}.authorization.k8s.io`,
    compute(review, call): SubjectAccessReview {
      const { spec } = review;
      const user = userOf(spec, call);
      refuseInvalid(call.type, '', (at) => {
        if (Boolean(spec.resourceAttributes) === Boolean(spec.nonResourceAttributes)) {
          at.child('spec.resourceAttributes').invalid(
            null,
            'exactly one of nonResourceAttributes or resourceAttributes must be specified',
          );
        }
        if (!user.name && user.groups.length === 0)
          at.child('spec.user').invalid('', 'at least one of user or group must be specified');
      });
      const { allowed, reason } = authorize(call, user, actionAskedAbout(spec));
      return { ...review, status: { allowed, ...(reason && { reason }) } };
    },
  };
}

const namedUser = ({ user = '', groups = [] }: SubjectAccessReviewSpec): UserInfo => ({ name: user, groups });

const rulesReview: Kind<SelfSubjectRulesReview> = {
  resource: 'selfsubjectrulesreviews.authorization.k8s.io',
  compute(review, { store, user }): SelfSubjectRulesReview {
    if (!review.spec.namespace) throw new ApiError('BadRequest', 'no namespace on request');
    const grants = grantsOf(store, user, bindingsIn(store, review.spec.namespace));
    const rules = grants.flatMap(({ role }) => role?.rules ?? []);
    const evaluationError = missingRolesText(grants);
    const status = {
      resourceRules: rules.filter(({ resources }) => resources),
      nonResourceRules: rules.filter(({ nonResourceURLs }) => nonResourceURLs),
      incomplete: false,
      ...(evaluationError && { evaluationError }),
    };
    return { ...review, status };
  },
};

const selfReview: Kind<SelfSubjectReview> = {
  resource: 'selfsubjectreviews.authentication.k8s.io',
  compute(review, { clock, user }): SelfSubjectReview {
    const metadata = { ...review.metadata, creationTimestamp: clock.timestamp() };
    return { ...review, metadata, status: { userInfo: userStatus(user) } };
  },
};

const tokenReview: Kind<TokenReview> = {
  resource: 'tokenreviews.authentication.k8s.io',
  compute(review, { store, clock }): TokenReview {
    const { token, audiences = [TOKEN_ISSUER] } = review.spec;
    if (!token) throw new ApiError('BadRequest', 'token is required for TokenReview in authentication');
    const user = userOfToken(store, token, clock.now(), audiences);
    const status = user
      ? { authenticated: true, user: userStatus(user), audiences }
      : { user: {}, error: 'invalid bearer token' };
    return { ...review, status };
  },
};

export const REVIEW_KINDS: readonly Kind[] = [
  accessReview('selfsubjectaccessreviews', (_spec, { user }) => user),
  accessReview('subjectaccessreviews', namedUser),
  accessReview('localsubjectaccessreviews', namedUser),
  rulesReview,
  selfReview,
  tokenReview,
];
