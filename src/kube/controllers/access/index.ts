import type { Controller } from '../../api/controller.ts';
import { roleAggregation } from './role-aggregation.ts';
import { signer } from './signer.ts';
import { tokenSecrets } from './token-secrets.ts';

export const ACCESS_CONTROLLERS: readonly Controller[] = [roleAggregation, signer, tokenSecrets];
