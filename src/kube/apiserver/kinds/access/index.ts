import type { Kind } from '../../call.ts';
import { clusterRoleBinding, roleBinding } from './binding.ts';
import { REVIEW_KINDS } from './reviews.ts';
import { clusterRole, role } from './role.ts';
import { serviceAccount } from './service-account.ts';
import { signingRequest } from './signing-request.ts';

export const ACCESS_KINDS: readonly Kind[] = [
  role,
  clusterRole,
  roleBinding,
  clusterRoleBinding,
  serviceAccount,
  signingRequest,
  ...REVIEW_KINDS,
];
