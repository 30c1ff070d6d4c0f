import { forbidden } from '../../../api/errors.ts';
import type { PriorityClass } from '../../../api/generated/types.ts';
import type { Kind } from '../../call.ts';
import { PREEMPTION_POLICIES } from '../../validation/pod/scheduling.ts';
import { validateImmutable } from '../../validation/printed.ts';

const HIGHEST_USER_PRIORITY = 1_000_000_000;

export const SYSTEM_PRIORITY_CLASSES = [
  {
    name: 'system-node-critical',
    value: 2_000_001_000,
    description: 'Used for system critical pods that must not be moved from their current node.',
  },
  {
    name: 'system-cluster-critical',
    value: 2_000_000_000,
    description:
      'Used for system critical pods that must run in the cluster, but can be moved to another node if necessary.',
  },
];

export const priorityClass: Kind<PriorityClass> = {
  resource: 'priorityclasses.scheduling.k8s.io',
  generationOf: () => undefined,
  defaults(object): void {
    object.preemptionPolicy ??= 'PreemptLowerPriority';
  },
  validate({ metadata: { name = '' }, value, preemptionPolicy }, at): void {
    if (name.startsWith('system-') && !SYSTEM_PRIORITY_CLASSES.some((known) => known.name === name)) {
      const reserved = "priority class names with 'system-' prefix are reserved for system use only.";
      at.child('metadata.name').forbidden(`${reserved} error: ${name} is not a known system priority class`);
    } else if (!name.startsWith('system-') && value > HIGHEST_USER_PRIORITY) {
      at.child('value').forbidden(`maximum allowed value of a user defined priority is ${HIGHEST_USER_PRIORITY}`);
    }
    at.child('preemptionPolicy').oneOf(preemptionPolicy, PREEMPTION_POLICIES);
  },
  beginDeletion({ metadata: { name } }): void {
    if (!name.startsWith('system-')) return;
    throw forbidden('priorityclasses.scheduling.k8s.io', name, 'this is a system priority class and cannot be deleted');
  },
  validateUpdate(object, old, at): void {
    if (object.value !== old.value) at.child('value').forbidden('may not be changed in an update.');
    validateImmutable(object.preemptionPolicy, old.preemptionPolicy, at.child('preemptionPolicy'));
  },
};
