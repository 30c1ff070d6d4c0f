import { dnsLabelProblems } from '../../../../base/names.ts';
import type { RuntimeClass } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { validateLabels } from '../../validation/metadata.ts';
import { validateToleration } from '../../validation/pod/scheduling.ts';
import { validateImmutable } from '../../validation/printed.ts';
import { validateRequirements } from '../../validation/resources.ts';

export const runtimeClass: Kind<RuntimeClass> = {
  resource: 'runtimeclasses.node.k8s.io',
  createsOnUpdate: true,
  validate({ handler, overhead, scheduling }, at): void {
    at.child('handler').follows(dnsLabelProblems, handler);
    validateRequirements({ limits: overhead?.podFixed }, at.child('overhead'));
    validateLabels(scheduling?.nodeSelector, at.child('scheduling.nodeSelector'));
    at.child('scheduling.tolerations').each(scheduling?.tolerations, validateToleration);
  },
  validateUpdate: ({ handler }, old, at) => validateImmutable(handler, old.handler, at.child('handler')),
};
