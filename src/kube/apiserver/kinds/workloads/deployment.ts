import { formatSelector } from '../../../../base/labels.ts';
import type { Deployment, DeploymentStrategy } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { scale } from '../../subresources/scale.ts';
import { replicaStatus } from '../../subresources/status.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { internalValue } from '../../validation/printed.ts';
import { defaultPodSpec } from '../pods/defaults.ts';
import {
  amountOf,
  ownerWarnings,
  validateAtMostAll,
  validateCountOrPercent,
  validateReplicas,
  validateSameSelector,
} from './template.ts';

function validateStrategy(strategy: DeploymentStrategy, at: FieldPath): void {
  const { type, rollingUpdate } = strategy;
  if (type === 'Recreate') {
    if (rollingUpdate) at.child('rollingUpdate').forbidden("may not be specified when strategy `type` is 'Recreate'");
  } else if (type === 'RollingUpdate') {
    const { maxUnavailable, maxSurge } = rollingUpdate ?? {};
    const unavailablePath = at.child('rollingUpdate.maxUnavailable');
    validateCountOrPercent(maxUnavailable, unavailablePath);
    validateCountOrPercent(maxSurge, at.child('rollingUpdate.maxSurge'));
    if (amountOf(maxUnavailable) === 0 && amountOf(maxSurge) === 0) {
      unavailablePath.invalid(maxUnavailable, 'may not be 0 when `maxSurge` is 0');
    }
    validateAtMostAll(maxUnavailable, unavailablePath);
  } else {
    at.unsupported(internalValue(strategy, 'apps/v1.DeploymentStrategy'), ['Recreate', 'RollingUpdate']);
  }
}

export const deployment: Kind<Deployment> = {
  resource: 'deployments.apps',
  // Annotations count, because they are copied to the ReplicaSets.
  generationOf: ({ spec, metadata }) => [spec, metadata.annotations],
  defaults({ spec }): void {
    spec.replicas ??= 1;
    spec.revisionHistoryLimit ??= 10;
    spec.progressDeadlineSeconds ??= 600;
    spec.strategy = { type: 'RollingUpdate', ...spec.strategy };
    if (spec.strategy.type === 'RollingUpdate') {
      spec.strategy.rollingUpdate = { maxUnavailable: '25%', maxSurge: '25%', ...spec.strategy.rollingUpdate };
    }
    defaultPodSpec(spec.template.spec);
  },
  validate({ spec }, root): void {
    const at = root.child('spec');
    const { minReadySeconds = 0, progressDeadlineSeconds = 0 } = spec;
    at.child('replicas').nonNegative(spec.replicas);
    validateReplicas(spec, at);
    validateStrategy(spec.strategy ?? {}, at.child('strategy'));
    for (const field of ['minReadySeconds', 'revisionHistoryLimit', 'progressDeadlineSeconds'] as const) {
      at.child(field).nonNegative(spec[field]);
    }
    if (progressDeadlineSeconds <= minReadySeconds) {
      at.child('progressDeadlineSeconds').invalid(progressDeadlineSeconds, 'must be greater than minReadySeconds');
    }
  },
  validateUpdate: validateSameSelector,
  warnings: ownerWarnings,
  subresources: { status: replicaStatus, scale: scale(({ spec }) => formatSelector(spec.selector)) },
};
