import { deepEqual } from '../../../../base/json.ts';
import { formatSelector } from '../../../../base/labels.ts';
import { dnsLabelProblems } from '../../../../base/names.ts';
import type { StatefulSet, StatefulSetSpec, StatefulSetUpdateStrategy } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { scale } from '../../subresources/scale.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { validateClaimSpec } from '../../validation/pod/claim.ts';
import { internalValue } from '../../validation/printed.ts';
import { defaultPodSpec } from '../pods/defaults.ts';
import {
  amountOf,
  templateWarnings,
  validateAtMostAll,
  validateCountOrPercent,
  validateRunsForever,
  validateSelected,
  validateSelector,
  validateTemplate,
} from './template.ts';

const FIXED_FIELDS = ['selector', 'serviceName', 'podManagementPolicy', 'volumeClaimTemplates'] as const;

function validateMaxUnavailable(value: number | string | undefined, at: FieldPath): void {
  validateCountOrPercent(value, at);
  if (value !== undefined && amountOf(value) === 0) at.invalid(value, 'cannot be 0');
  validateAtMostAll(value, at);
}

function validateStrategy(strategy: StatefulSetUpdateStrategy, at: FieldPath): void {
  const { type, rollingUpdate } = strategy;
  if (type === 'RollingUpdate') {
    at.child('rollingUpdate.partition').nonNegative(rollingUpdate?.partition);
    validateMaxUnavailable(rollingUpdate?.maxUnavailable, at.child('rollingUpdate.maxUnavailable'));
  } else if (type !== 'OnDelete') {
    at.invalid(internalValue(strategy, 'apps/v1.StatefulSetUpdateStrategy'), "must be 'RollingUpdate' or 'OnDelete'");
  } else if (rollingUpdate) {
    const shown = internalValue(rollingUpdate, 'apps/v1.RollingUpdateStatefulSetStrategy');
    at.child('rollingUpdate').invalid(shown, "only allowed for updateStrategy 'RollingUpdate'");
  }
}

/** The template as its Pods will have it: with a volume for each claim, which containers may mount. */
function templateWithClaims({ template, volumeClaimTemplates = [] }: StatefulSetSpec): StatefulSetSpec['template'] {
  const claimed = volumeClaimTemplates.map(({ metadata: { name = '' } }) => ({
    name,
    persistentVolumeClaim: { claimName: name },
  }));
  const own = template.spec.volumes?.filter(({ name }) => !claimed.some((volume) => volume.name === name)) ?? [];
  return { ...template, spec: { ...template.spec, volumes: [...claimed, ...own] } };
}

export const statefulSet: Kind<StatefulSet> = {
  resource: 'statefulsets.apps',
  nameRule: dnsLabelProblems,
  generationOf: ({ spec }) => spec,
  defaults({ spec }, release): void {
    spec.podManagementPolicy ??= 'OrderedReady';
    spec.replicas ??= 1;
    spec.revisionHistoryLimit ??= 10;
    const strategy = spec.updateStrategy?.type
      ? spec.updateStrategy
      : { type: 'RollingUpdate', rollingUpdate: {}, ...spec.updateStrategy };
    if (strategy.type === 'RollingUpdate' && strategy.rollingUpdate) {
      const { partition = 0, maxUnavailable = 1 } = strategy.rollingUpdate;
      strategy.rollingUpdate = release.has('statefulSetMaxUnavailable') ? { partition, maxUnavailable } : { partition };
    }
    spec.updateStrategy = strategy;
    const retention = spec.persistentVolumeClaimRetentionPolicy;
    spec.persistentVolumeClaimRetentionPolicy = { whenDeleted: 'Retain', whenScaled: 'Retain', ...retention };
    for (const claim of spec.volumeClaimTemplates ?? []) {
      Object.assign(claim, { apiVersion: 'v1', kind: 'PersistentVolumeClaim' });
      claim.spec.volumeMode ??= 'Filesystem';
      claim.status.phase ??= 'Pending';
    }
    defaultPodSpec(spec.template.spec);
  },
  validate({ spec }, root): void {
    const at = root.child('spec');
    if (spec.podManagementPolicy !== 'OrderedReady' && spec.podManagementPolicy !== 'Parallel') {
      at.child('podManagementPolicy').invalid(spec.podManagementPolicy, "must be 'OrderedReady' or 'Parallel'");
    }
    validateStrategy(spec.updateStrategy ?? {}, at.child('updateStrategy'));
    for (const [field, policy] of Object.entries(spec.persistentVolumeClaimRetentionPolicy ?? {})) {
      at.child(`persistentVolumeClaimRetentionPolicy.${field}`).oneOf(policy, ['Retain', 'Delete']);
    }
    at.child('volumeClaimTemplates').each(spec.volumeClaimTemplates, (claim, place) =>
      validateClaimSpec(claim.spec, place.child('spec')),
    );
    at.child('replicas').nonNegative(spec.replicas);
    at.child('minReadySeconds').nonNegative(spec.minReadySeconds);
    at.child('ordinals.start').nonNegative(spec.ordinals?.start);
    at.child('serviceName').follows(dnsLabelProblems, spec.serviceName || undefined);
    if (validateSelector(spec.selector, 'statefulset', at.child('selector'))) {
      validateSelected(spec, at);
      validateTemplate(templateWithClaims(spec), at.child('template'));
    } else at.child('selector').invalid(internalValue(spec.selector, 'meta/v1.LabelSelector'), '');
    validateRunsForever(spec.template, 'StatefulSet', at.child('template'));
  },
  validateUpdate({ spec }, old, at): void {
    if (FIXED_FIELDS.every((field) => deepEqual(spec[field], old.spec[field]))) return;
    at.child('spec').forbidden(
      "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
    );
  },
  warnings(object, old): string[] {
    const keepsAll =
      'spec.revisionHistoryLimit: a negative value retains all historical revisions; a value >= 0 is recommended';
    return [...templateWarnings(object, old), ...((object.spec.revisionHistoryLimit ?? 0) < 0 ? [keepsAll] : [])];
  },
  subresources: { scale: scale(({ spec }) => formatSelector(spec.selector)) },
};
