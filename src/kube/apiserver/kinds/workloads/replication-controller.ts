import { formatSelector } from '../../../../base/labels.ts';
import type { ReplicationController } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { scale } from '../../subresources/scale.ts';
import { ownerNameWarnings, podSpecWarnings } from '../../validation/pod/warnings.ts';
import { defaultPodSpec } from '../pods/defaults.ts';
import { validateRunsForever, validateSelected, validateTemplate } from './template.ts';

export const replicationController: Kind<ReplicationController> = {
  resource: 'replicationcontrollers',
  generationOf: ({ spec }) => spec,
  defaults({ metadata, spec }): void {
    spec.replicas ??= 1;
    if (spec.template) defaultPodSpec(spec.template.spec);
    const labels = spec.template?.metadata?.labels;
    if (!labels) return;
    spec.selector ??= labels;
    metadata.labels ??= labels;
  },
  validate({ spec: { selector, template, replicas, minReadySeconds } }, root): void {
    const at = root.child('spec');
    at.child('minReadySeconds').nonNegative(minReadySeconds);
    if (!selector) at.child('selector').required();
    at.child('replicas').nonNegative(replicas);
    if (!template) {
      at.child('template').required();
      return;
    }
    validateSelected({ selector: { matchLabels: selector }, template }, at);
    validateTemplate(template, at.child('template'));
    validateRunsForever(template, 'ReplicationController', at.child('template'));
  },
  warnings: ({ metadata, spec }, old) => [
    ...ownerNameWarnings(metadata.name, !old),
    ...(spec.template ? podSpecWarnings(spec.template, 'spec.template.') : []),
  ],
  fields: { 'status.replicas': ({ status }) => status.replicas },
  subresources: { scale: scale(({ spec }) => formatSelector({ matchLabels: spec.selector })) },
};
